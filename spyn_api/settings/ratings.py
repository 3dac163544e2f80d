"""Ratings and quick match."""
