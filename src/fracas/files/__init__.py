"""Reading and writing users' files: characters, encounters and house rules."""
