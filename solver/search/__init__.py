"""The searches: plain Python that steers the compiled kernels, one level of pegs at a time."""
