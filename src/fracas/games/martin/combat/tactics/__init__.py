"""How the computer plays this game. No rule lives here. Compiled."""
