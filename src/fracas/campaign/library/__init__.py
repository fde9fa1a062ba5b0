"""A campaign's house rules, enemies and saved encounters, and how they refer to each other."""
