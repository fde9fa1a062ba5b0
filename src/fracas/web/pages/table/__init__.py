"""The fight under way: for the GM, for a player's phone, and for a shared screen."""
