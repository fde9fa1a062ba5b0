"""A game's tables as spreadsheets: their layout, and reading them back as house rules."""
