"""The audit of a whole game: which entries are too strong, too weak or never used.

It tries what a game's `slots` declare, and its unit is the build.
"""
