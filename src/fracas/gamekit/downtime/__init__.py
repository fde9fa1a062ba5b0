"""Life between fights, as far as games have it in common."""
