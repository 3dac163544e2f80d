"""A league's routes."""
