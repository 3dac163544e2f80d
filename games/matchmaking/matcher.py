"""Making games of the waiting seeks. Every process does, and row locks keep them from clashing."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.live.topics import Topic
from games.matchmaking import pairing
from games.matchmaking.models import Seek
from games.matchmaking.no_shows import REMEMBERED_FOR
from games.matchmaking.pairing import Lineup, Seeker
from games.matchmaking.terms import READY_WITHIN, Terms
from games.models import Block
from games.play.arranged import Newcomer, arrange_all
from spyn_api.accounts.models import Account, in_good_standing
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.server.loops import Loop

# A seek made in this process wakes the loop; the passing of time waits for the next look.
LOOK_EVERY = 1.0
LINEUPS_AT_ONCE = 40  # each batch is a transaction, which on SQLite holds up every move
_TIDIED_AT_ONCE = 1000

_CHANCE = random.SystemRandom()


def _ended(ids: list[str]) -> dict[int, str]:
    return dict(
        Seek.objects.filter(pk__in=ids).exclude(status="waiting").values_list("pk", "status")
    )


SEEKS = Topic("seeks", _ended)


def match_waiting() -> None:
    now = timezone.now()
    _match(_in_pool(now).filter(lasting=False), now)


def match_and_look_ahead() -> datetime | None:
    """Returns when a seek that is left will next enter the pool, or run out of patience."""
    now = timezone.now()
    match_waiting()
    left = Seek.objects.filter(status="waiting", lasting=False, expires_at__gt=now)
    starts = left.values_list("starts_at", flat=True)
    moments = (moment for start in starts for moment in (start, start + pairing.PATIENCE))
    return min((moment for moment in moments if moment > now), default=None)


@task("matchmaking.match_lasting")
def match_lasting(terms: str) -> timedelta | None:
    """Lasting seeks are too many to read each second, so their pool is read when one joins it."""
    now = timezone.now()
    pool = _in_pool(now).filter(lasting=True, terms=terms)
    _match(pool, now, ready_within=timedelta(seconds=Terms.parse(terms).turn_seconds))
    is_choosy = pool.filter(starts_at__gt=now - pairing.PATIENCE).exists()
    return pairing.PATIENCE if is_choosy else None


def _match(waiting: QuerySet[Seek], now: datetime, ready_within: timedelta = READY_WITHIN) -> None:
    seeks = waiting.filter(in_good_standing("account__"))
    pools: defaultdict[str, list[Seeker]] = defaultdict(list)
    for text, account, rating, since in seeks.values_list(
        "terms", "account", "rating", "starts_at"
    ):
        pools[text].append(Seeker(account, rating, now - since))
    if not (crowded := {terms: pool for terms, pool in pools.items() if len(pool) > 1}):
        return
    seeking = waiting.values("account")
    between = Block.objects.filter(account__in=seeking, blocked__in=seeking)
    blocks = set(between.values_list("account", "blocked"))
    for text, pool in crowded.items():
        terms = Terms.parse(text)
        lineups = pairing.lineups(pool, terms.players, blocks)
        for start in range(0, len(lineups), LINEUPS_AT_ONCE):
            some = lineups[start : start + LINEUPS_AT_ONCE]
            _seat(waiting.filter(terms=text), terms, some, ready_within)


def _in_pool(now: datetime) -> QuerySet[Seek]:
    return Seek.objects.filter(status="waiting", starts_at__lte=now, expires_at__gt=now)


def _seat(
    pool: QuerySet[Seek], terms: Terms, lineups: Sequence[Lineup], ready_within: timedelta
) -> None:
    """Leaves out a lineup if one of its seeks has been taken or withdrawn since it was read."""
    ids = [seeker.account for lineup in lineups for seeker in lineup]
    with write_transaction():
        # Accounts are locked as a ban or a deletion locks them, so that neither misses the game.
        accounts = Account.objects.filter(in_good_standing(), pk__in=ids).order_by("pk")
        names = dict(accounts.select_for_update(no_key=True).values_list("pk", "name"))
        waiting = pool.filter(account__in=names).order_by("pk")
        seeks = dict(waiting.select_for_update().values_list("account", "pk"))
        whole = [lineup for lineup in lineups if all(seeker.account in seeks for seeker in lineup)]
        if not whole:  # as when another server came first
            return
        orders = [[seeker.account for seeker in _CHANCE.sample(one, len(one))] for one in whole]
        games = arrange_all(
            lineups=[[Newcomer(names[account], account) for account in order] for order in orders],
            dice="server",
            options=terms.options(),
            rated=terms.rated,
            ready_within=ready_within,
        )
        for game, order in zip(games, orders, strict=True):
            for player, account in enumerate(order, 1):
                seek = Seek.objects.filter(pk=seeks[account])
                seek.update(status="matched", game_id=game.id, player=player)
        SEEKS.publish(seeks[account] for order in orders for account in order)


@task("matchmaking.tidy", every=timedelta(seconds=10))
def tidy() -> bool:
    """Marks the seeks that have expired, and deletes old ones."""
    now = timezone.now()
    lapsed = Seek.objects.filter(status="waiting", expires_at__lte=now)
    old = Seek.objects.filter(expires_at__lt=now - REMEMBERED_FOR - READY_WITHIN)
    with write_transaction():
        marked = lapsed.filter(pk__in=lapsed[:_TIDIED_AT_ONCE]).update(status="expired")
        deleted, _ = Seek.objects.filter(pk__in=old[:_TIDIED_AT_ONCE]).delete()
    return _TIDIED_AT_ONCE in (marked, deleted)


def _step() -> float:
    began = time.monotonic()
    match_waiting()
    # The rest gathers a crowd's seeks into batches, and leaves requests their share of the process.
    loop.stopping.wait(min(time.monotonic() - began, 0.05))
    return LOOK_EVERY


loop = Loop("matchmaking", _step)
