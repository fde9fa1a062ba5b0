"""Pieces of pages. Each renders what it is given, and holds no rule of a game."""
