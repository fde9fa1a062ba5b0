"""Running batches of fights: in this process, in workers or on a cluster."""
