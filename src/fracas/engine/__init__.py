"""The parts that every game's fights are built from. Compiled, so it imports no other layer."""
