"""A game's tables, and the house rules that change them."""
