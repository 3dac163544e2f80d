"""Profiles, ratings, skill and the leaderboard, worked out from results."""
