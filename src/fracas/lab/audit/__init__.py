"""The audit of a whole game: which entries are too strong, too weak or never used."""
