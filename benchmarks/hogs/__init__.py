"""The callers of `benchmarks.bystander`, each of which tries to take all of a local server."""
