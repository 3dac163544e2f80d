"""Keeping those who fail to get ready from wasting everyone else's time."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from games.matchmaking.models import Seek
from games.matchmaking.pairing import delay_after
from games.matchmaking.terms import READY_WITHIN
from games.models import Game, OutboxEntry
from games.rules.state import State
from games.store.load import cancelled_for_no_show

REMEMBERED_FOR = timedelta(days=1)
MOST_UNSTARTED = 3


def may_seek_at(account_id: int, now: datetime) -> datetime:
    """When the account may next be in the pool."""
    own = Seek.objects.filter(account=account_id, lasting=False)
    missed = own.filter(missed_at__gt=now - REMEMBERED_FOR).values_list("missed_at", flat=True)
    at = max(now, max(filter(None, missed), default=now) + delay_after(len(missed)))
    # A no-show is known only when its match lapses, and many could be made before the first did.
    recent = own.filter(expires_at__gt=now - READY_WITHIN).values_list("game_id", flat=True)
    if len(games := [*filter(None, recent)]) >= MOST_UNSTARTED:
        unstarted = Game.objects.filter(pk__in=games, status="waiting").count()
        if unstarted >= MOST_UNSTARTED:
            return max(at, now + READY_WITHIN)
    return at


def consume(entries: Sequence[OutboxEntry]) -> None:
    """Notes who made a match lapse, and holds back any seek that they have made since."""
    cancelled = [entry.game_id for entry in entries if entry.outcome == "cancelled"]
    matched = Seek.objects.filter(game_id__in=cancelled, lasting=False)
    if not (cancelled and (seeks := list(matched))):
        return
    at_fault = {
        game.id: _at_fault(game.state, {s.player for s in seeks if s.game_id == game.id})
        for game in cancelled_for_no_show(cancelled)
    }
    now = timezone.now()
    for seek in seeks:
        if seek.game_id and seek.player in at_fault.get(seek.game_id, ()):
            own = Seek.objects.filter(account=seek.account_id)
            own.filter(pk=seek.pk).update(missed_at=now)
            if (at := may_seek_at(seek.account_id, now)) > now:
                own.filter(status="waiting", lasting=False).update(starts_at=at)


def _at_fault(state: State, matched: set[int | None]) -> set[int | None]:
    """Whoever left, which ends a match before the others' time is up; or else the unready."""
    return matched.difference(state.players) or matched - state.ready
