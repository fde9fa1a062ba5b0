"""A snowball fight: the least that makes a game for Fracas."""
