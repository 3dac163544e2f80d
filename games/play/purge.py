"""Deleting old games. A series goes whole, since its games share players and point at each other.

Accounts and results stay. So do closed reports and the audit log, without their link to the game.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from games.models import Event, Game, OutboxEntry, Series
from games.play import hooks
from spyn_api.accounts.models import IdempotencyKey
from spyn_api.db.transaction import write_transaction
from spyn_api.http.idempotency import KEPT_FOR

SERIES_AT_ONCE = 100  # each batch is a transaction, which on SQLite holds up every move


@dataclass(frozen=True)
class Purge:
    before: datetime
    unfinished: bool = False

    def batches(self) -> Iterator[list[int]]:
        """The series that may go, some at a time; a batch may be empty."""
        remembered, last = _games_in_stored_answers(), 0
        series = Series.objects.order_by("pk").values_list("pk", flat=True)
        while batch := list(series.filter(pk__gt=last)[:SERIES_AT_ONCE]):
            last = batch[-1]
            games = Game.objects.filter(series__in=batch).values_list("id", "series")
            owed = {series_id for game_id, series_id in games if game_id in remembered}
            yield self._that_may_go([*set(batch) - owed])

    def count(self, series: Sequence[int]) -> int:
        return Game.objects.filter(series__in=series).count()

    def delete(self, series: Sequence[int]) -> int:
        """Returns how many games went."""
        with write_transaction():
            locked = Game.objects.filter(series__in=series).select_for_update()
            list(locked.order_by("created_at", "id").values_list("id"))
            series = self._that_may_go(series)  # a rematch or a move may have come first
            games = Game.objects.filter(series__in=series)
            ids = list(games.values_list("id", flat=True))
            games.only("id").delete()
            for start in range(0, len(ids), 500):  # only now: see `games.append_only`
                Event.objects.filter(game__in=ids[start : start + 500]).delete()
            Series.objects.filter(pk__in=series).delete()
        return len(ids)

    def _that_may_go(self, series: Sequence[int]) -> list[int]:
        # An imported game is as new as its import, however old its last event.
        stays = Q(updated_at__gte=self.before) | Q(created_at__gte=self.before)
        if not self.unfinished:
            stays |= Q(status__in=("waiting", "playing"))
        unread = Q(id__in=OutboxEntry.objects.values("game_id"))
        reasons = stays, unread, *(keep() for keep in hooks.keep_from_purge)
        games = Game.objects.filter(series__in=series).values_list("series")
        kept = {row for reason in reasons for row in games.filter(reason)}
        return sorted(series_id for series_id in series if (series_id,) not in kept)


def _games_in_stored_answers() -> set[UUID | None]:
    """A retry is owed its first answer, which is read from its game."""
    keys = IdempotencyKey.objects.filter(created_at__gte=timezone.now() - KEPT_FOR)
    return set(keys.values_list("subject", flat=True).distinct())
