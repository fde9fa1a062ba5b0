"""Speed and memory, measured beside a bare C loop. Run with `./test --benchmark`."""
