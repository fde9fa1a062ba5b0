"""Character builders and sheets as data, for any game to fill in."""
