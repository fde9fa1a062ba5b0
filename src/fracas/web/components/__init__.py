"""Pieces of pages. Each draws what it is given, and holds no rule."""
