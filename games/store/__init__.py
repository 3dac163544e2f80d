"""A game as it is stored, loaded in few queries."""
