"""What a route declares about its cost. The names are those of `SPYN_RATES`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    by_account: str | None = None
    by_address: str | None = None
    shared: bool = False  # counted in the database, across servers; for what is rare
    heavy: bool = False  # it may take far more CPU than a move, so it runs in the heavy lane


CHANGES = Limit("moves", "moves_by_address")
READS = Limit("reads", "reads_by_address")
# An API request that no route counted: one with a bad token, or to an unknown path.
TURNED_AWAY = Limit(by_address="turned_away_by_address")

# These count what a request cost, once that is known.
HEAVY_SECONDS = Limit("heavy_seconds", "heavy_seconds_by_address")
KEPT_KILOBYTES = Limit("kept_kilobytes", "kept_kilobytes_by_address")
