"""The timeline, Blows, hits and tactics. Compiled."""
