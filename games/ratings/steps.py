"""Rating results. Ratings are those of rating every result in the order in which they ended.

So they don't depend on the order in which servers hear of results, and rating one again is
harmless.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery

from games.models import Placing, Result
from games.ratings import leaderboard
from games.ratings.models import RatingStep, Standing
from games.ratings.rating import Estimate, rate
from games.rules.options import MIN_PLAYERS
from spyn_api.accounts.models import Account
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

RESULTS_AT_ONCE = 100  # each batch is a transaction, which on SQLite holds up every move

_LOCK = "SELECT pg_advisory_xact_lock('ratings_ratingstep'::regclass::oid::bigint)"
# `bulk_update` would take longer to build its SQL than all the rest takes.
_SET_CHANGE = "UPDATE games_placing SET rating_change = %s WHERE result_id = %s AND seat = %s"

Position = tuple[datetime, UUID]


def rate_results(game_ids: Collection[UUID]) -> None:
    """Rates those of these games that are rated, in the caller's transaction."""
    results = Result.objects.filter(pk__in=game_ids, rated=True)
    if new := list(results.values_list("ended_at", "pk")):
        _lock()
        # Games that ended a moment later may have been rated first. They are rated again.
        later = RatingStep.objects.filter(ended_at__gte=min(new)[0])
        positions = sorted({*new, *later.values_list("ended_at", "result")})
        for start in range(0, len(positions), RESULTS_AT_ONCE):
            _rate(positions[start : start + RESULTS_AT_ONCE])


def rebuild() -> Iterator[int]:
    """Rates every result again, a batch a transaction, and yields the size of each."""
    results = Result.objects.filter(rated=True).order_by("ended_at", "pk")
    left = results
    while True:
        with write_transaction():
            _lock()
            if not (batch := list(left.values_list("ended_at", "pk")[:RESULTS_AT_ONCE])):
                return
            _rate(batch)
        yield len(batch)
        ended_at, game_id = batch[-1]
        left = results.filter(Q(ended_at__gt=ended_at) | Q(pk__gt=game_id), ended_at__gte=ended_at)


def _lock() -> None:
    """Keeps a rebuild and the outbox's dispatcher from rating at the same time."""
    if sql.on_postgres():  # SQLite has one writer anyway
        sql.run([(_LOCK, ())])


def _rate(positions: Sequence[Position]) -> None:
    """`positions` are in order, and every rated game before them that has a step is up to date."""
    games = [game_id for _, game_id in positions]
    placings = Placing.objects.filter(result__in=games, account__isnull=False).order_by("place")
    tables: defaultdict[UUID, dict[int, int]] = defaultdict(dict)  # seats by account, winner first
    for game_id, account, seat in placings.values_list("result", "account", "seat"):
        tables[game_id][account] = seat
    accounts = {account for table in tables.values() for account in table}
    ended_at, game_id = positions[0]
    earlier = Q(ended_at__lte=ended_at) & (Q(ended_at__lt=ended_at) | Q(result__lt=game_id))
    current = {step.account_id: step.estimate for step in _last_steps(accounts, earlier)}
    steps, changes = [], []
    for ended_at, game_id in positions:
        before = [current.get(account, Estimate()) for account in tables[game_id]]
        if len(before) < MIN_PLAYERS:  # an account's row was removed by hand
            continue
        after = rate(before)
        for (account, seat), old, new in zip(tables[game_id].items(), before, after, strict=True):
            current[account] = new
            step = {"account_id": account, "result_id": game_id, "ended_at": ended_at}
            steps.append(RatingStep(**step, **new._asdict()))
            changes.append((_SET_CHANGE, [new.value - old.value, game_id.hex, seat]))
    RatingStep.objects.filter(result__in=games).delete()
    RatingStep.objects.bulk_create(steps)
    sql.run(changes)
    _update_standings(accounts)


def _last_steps(accounts: Collection[int], among: Q) -> list[RatingStep]:
    own = RatingStep.objects.filter(among, account=OuterRef("pk")).order_by("-ended_at", "-result")
    last = Account.objects.filter(pk__in=accounts).values(step=Subquery(own.values("pk")[:1]))
    return list(RatingStep.objects.filter(pk__in=last))


def _update_standings(accounts: Collection[int]) -> None:
    public = set(Account.objects.filter(pk__in=accounts, public=True).values_list("pk", flat=True))
    Standing.objects.bulk_create(
        [
            Standing(
                account_id=step.account_id,
                played_at=step.ended_at,
                public=step.account_id in public,
                qualified=leaderboard.qualifies(step.games, step.ended_at),
                **step.estimate._asdict(),
            )
            for step in _last_steps(accounts, Q())
        ],
        update_conflicts=True,
        unique_fields=["account"],
        # Not `public`, which its owner may have changed since it was read.
        update_fields=[*Estimate._fields, "played_at", "qualified"],
    )
