"""Keeps each open page up to date, and runs the handlers for what its user does."""
