"""What `./run` and `./test` do, with the standard library alone: nothing else is there yet."""
