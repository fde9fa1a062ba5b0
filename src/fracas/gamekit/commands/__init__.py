"""The commands that games share, and the base classes for their own."""
