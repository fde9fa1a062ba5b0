"""Between fights: the party's state, and what can be done with it."""
