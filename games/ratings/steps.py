"""Rating results. Ratings are those of rating every result in the order in which they ended.

So they don't depend on the order in which servers hear of results, and rating one again is
harmless.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import OuterRef, Q, Subquery

from games.jobs import outbox
from games.models import OutboxEntry, Placing, Result
from games.ratings import leaderboard
from games.ratings.models import RatingRow, RatingStep
from games.ratings.rating import Estimate, rate
from games.rules.options import MIN_PLAYERS
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import take_turn, write_transaction

RESULTS_AT_ONCE = 100  # each batch is a transaction, which on SQLite holds up every move

Position = tuple[datetime, UUID]


def consume(entries: Sequence[OutboxEntry]) -> None:
    """Only table games reopen, and those are never rated."""
    if not (finished := outbox.finished_in(entries)):
        return
    results = Result.objects.filter(pk__in=finished, rated=True)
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
    take_turn(RatingStep._meta.db_table, wait=True)


def _rate(positions: Sequence[Position]) -> None:
    """`positions` are in order, and every rated game before them that has a step is up to date."""
    games = [game_id for _, game_id in positions]
    placings = Placing.objects.filter(result__in=games, account__isnull=False).order_by("place")
    tables: defaultdict[UUID, dict[int, Placing]] = defaultdict(dict)  # by account, winner first
    for placing in placings:
        tables[placing.result_id][placing.account_id or 0] = placing
    accounts = {account for table in tables.values() for account in table}
    ended_at, game_id = positions[0]
    earlier = Q(ended_at__lte=ended_at) & (Q(ended_at__lt=ended_at) | Q(result__lt=game_id))
    current = {step.account_id: step.estimate for step in _last_steps(accounts, earlier)}
    steps = []
    for ended_at, game_id in positions:
        before = [current.get(account, Estimate()) for account in tables[game_id]]
        if len(before) < MIN_PLAYERS:  # an account's row was removed by hand
            continue
        after = rate(before)
        for account, old, new in zip(tables[game_id], before, after, strict=True):
            current[account] = new
            step = {"account_id": account, "result_id": game_id, "ended_at": ended_at}
            steps.append(RatingStep(**step, **new._asdict()))
            tables[game_id][account].rating_change = new.value - old.value
    RatingStep.objects.filter(result__in=games).delete()
    RatingStep.objects.bulk_create(steps)
    # An upsert, since `bulk_update` takes longer to build its SQL than all the rest takes.
    Placing.objects.bulk_create(
        placings,
        update_conflicts=True,
        unique_fields=["result", "seat"],
        update_fields=["rating_change"],
    )
    _update_rows(accounts)


def _last_steps(accounts: Collection[int], among: Q) -> list[RatingStep]:
    own = RatingStep.objects.filter(among, account=OuterRef("pk")).order_by("-ended_at", "-result")
    last = Account.objects.filter(pk__in=accounts).values(step=Subquery(own.values("pk")[:1]))
    return list(RatingStep.objects.filter(pk__in=last))


def _update_rows(accounts: Collection[int]) -> None:
    public = set(Account.objects.filter(pk__in=accounts, public=True).values_list("pk", flat=True))
    RatingRow.objects.bulk_create(
        [
            RatingRow(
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
