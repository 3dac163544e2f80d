"""Who is online. A request records its account's use, and this does so for those who only wait."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.live.hub import hub
from games.models import Block
from games.store.game import StoredGame
from spyn_api.accounts import usage
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account, in_good_standing
from spyn_api.refusal import Refusal

ONLINE_FOR = timedelta(minutes=1)
SHOWN_AFTER_THE_END = timedelta(minutes=10)
LOOK_EVERY = 15.0  # seconds; within what `usage` leaves it
_RECORDED_AT_ONCE = 500


def online_since() -> datetime:
    """`seen_at` is seldom written, so the last request may be later."""
    return timezone.now() - ONLINE_FOR - usage.SEEN_AT_THE_LATEST


def online_in(game: StoredGame, actor: Actor) -> list[int]:
    if not game.is_seated(actor.id):
        raise Refusal("not_a_player", "Only those who sit in a game see who is there.")
    if game.times.ended_at and timezone.now() - game.times.ended_at > SHOWN_AFTER_THE_END:
        raise Refusal("game_over", "This game ended over ten minutes ago.")
    accounts = Account.objects.filter(
        in_good_standing(), pk__in=game.accounts(), seen_at__gt=online_since()
    ).exclude(pk__in=Block.objects.filter(blocked=actor.id).values("account"))
    online = set(accounts.values_list("pk", flat=True))
    return [player.number for player in game.seated() if player.account_id in online]


def record_waiting() -> float:
    """One step of a loop in each process, since each knows only its own streams and long polls."""
    accounts = sorted(hub.accounts())
    for start in range(0, len(accounts), _RECORDED_AT_ONCE):
        usage.record(*accounts[start : start + _RECORDED_AT_ONCE])
    return LOOK_EVERY
