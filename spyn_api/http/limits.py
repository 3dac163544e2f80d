"""What a route declares about its cost. The names are those of `SPYN_RATES`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    by_account: str | None = None
    by_address: str | None = None
    shared: bool = False  # counted in the database, across servers; for what is rare
    heavy: bool = False  # it may take far more CPU than a move


CHANGES = Limit("moves", "moves_by_address")
READS = Limit()
