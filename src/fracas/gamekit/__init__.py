"""What every game is made from, apart from the fight's inner loop. Never compiled."""
