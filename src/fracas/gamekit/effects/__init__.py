"""The tables of effects and specials, and making their rows into what a fight uses."""
