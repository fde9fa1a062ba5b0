"""Decides which requests may reach the server, and who each browser is."""
