"""The combat chapter. Compiled by mypyc, so it imports only the engine."""
