"""Helpers that know nothing of any game: errors, names, numbers, dice notation and caches."""
