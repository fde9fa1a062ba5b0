"""Dice notation: reading it, and working out a total from the faces of its dice."""
