"""Leagues."""

from spyn_api.settings import rates

rates.declare(
    leagues="20/1h",
    leagues_by_address="200/1h",
    league_changes="600/1h",
    league_changes_by_address="3000/1h",
    league_tables="3000/1h",
    league_tables_by_address="6000/1h",
)
