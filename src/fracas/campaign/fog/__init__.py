"""Fog of war: what the party has seen of the map, and the map as players know it."""
