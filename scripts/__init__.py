"""What `./run` and `./test` do. Only the standard library is used, since nothing else is there yet."""
