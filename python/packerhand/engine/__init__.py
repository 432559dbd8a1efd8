"""One bin on an integer grid, compiled: the rules of loading, candidate moves and their features."""
