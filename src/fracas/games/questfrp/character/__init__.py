"""The choices that a player makes, their legality, and the sheet."""
