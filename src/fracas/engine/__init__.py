"""What every fight is made of. Compiled by mypyc, so it imports nothing else of ours."""
