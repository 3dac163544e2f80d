"""Ratings and quick match."""

from spyn_api.settings import rates

rates.declare(
    seeks="30/1m",
    seeks_by_address="1200/1m",
    seek_reads="300/1m",
    profiles_by_address="1200/1m",
    leaderboard_by_address="3000/1m",
)
