"""Rolling dice notation outside a fight, and its exact odds."""
