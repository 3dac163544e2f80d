"""Where a league adds what it knows of its games, which store none of it."""

from collections.abc import Callable, Sequence

from django.db.models import QuerySet

from games.models import Game
from games.store.game import StoredGame
from spyn_api.accounts.actor import Actor

# Each gets the games with a `league` that have just been loaded, and calls their `sit_at`.
on_load: list[Callable[[Sequence[StoredGame]], None]] = []

# Each gives games that belong in a caller's list, though no `Participation` says so.
also_listed: list[Callable[[Actor], QuerySet[Game]]] = []
