"""Members, rounds and standings."""
