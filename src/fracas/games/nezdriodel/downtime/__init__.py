"""Between fights: the party's state, the game clock, and what can be done with them."""
