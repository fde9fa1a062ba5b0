"""Authorising and running commands, and the commands that no game's rules know of."""
