"""Answers questions about a fight by playing it."""
