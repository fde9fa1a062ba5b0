"""The choices that a player makes, their legality, and all that follows from them."""
