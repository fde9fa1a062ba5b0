"""Effects and specials, which work the same way in every game."""
