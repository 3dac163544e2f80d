"""What moderators may want to look into. Nothing here is proof, and nothing follows by itself."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from games.models import Placing
from games.ratings.models import HardDecisions
from spyn_api.accounts.models import Account

PERIOD = timedelta(days=90)
SHOWN = 100

# A duel brings about four hard decisions. Always playing for the highest total, which a person
# can learn, gets about 3% of them wrong.
ENOUGH_DECISIONS = 200
NEAR_PERFECT = 0.005  # the share of hard decisions missed, at most

ENOUGH_MEETINGS = 8
ONE_SIDED = 0.9  # the share of a pair's duels that one of them won, at least
GIVEN_UP = 0.5  # the share that the loser resigned or let the clock play, at least


@dataclass(frozen=True)
class NearPerfect:
    account: Account
    duels: int
    met: int
    missed: int


@dataclass(frozen=True)
class Pair:
    one: Account
    other: Account
    duels: int
    won_by_one: int
    won_by_other: int
    given_up: int


def near_perfect() -> list[NearPerfect]:
    """Those with the most hard decisions first."""
    recent = HardDecisions.objects.filter(ended_at__gte=timezone.now() - PERIOD)
    totals = recent.filter(account__deleted_at=None).values("account")
    found = totals.annotate(duels=Count("*"), all=Sum("met"), wrong=Sum("missed")).filter(
        all__gte=ENOUGH_DECISIONS, wrong__lte=F("all") * NEAR_PERFECT
    )
    rows = list(
        found.order_by("-all", "account").values_list("account", "duels", "all", "wrong")[:SHOWN]
    )
    accounts = Account.objects.in_bulk([row[0] for row in rows])
    return [NearPerfect(accounts[account], *figures) for account, *figures in rows]


def feeding_pairs() -> list[Pair]:
    """Those with the most duels first."""
    losses: Any = Placing.objects.filter(
        result__rated=True,
        result__player_count=2,
        result__ended_at__gte=timezone.now() - PERIOD,
        result__placings__place=1,
        place=2,
    ).alias(winner=F("result__placings__account"))
    pairs = losses.values(one=Least("account", "winner"), other=Greatest("account", "winner"))
    counted = pairs.annotate(
        duels=Count("*"),
        won_by_one=Count("place", filter=Q(account__gt=F("winner"))),
        won_by_other=Count("place", filter=Q(account__lt=F("winner"))),
        given_up=Count("place", filter=Q(resigned=True) | Q(timed_out=True)),
    )
    found = counted.filter(
        Q(won_by_one__gte=F("duels") * ONE_SIDED)
        | Q(won_by_other__gte=F("duels") * ONE_SIDED)
        | Q(given_up__gte=F("duels") * GIVEN_UP),
        duels__gte=ENOUGH_MEETINGS,
    )
    rows = list(found.order_by("-duels", "one", "other")[:SHOWN])
    accounts = Account.objects.in_bulk([row[side] for row in rows for side in ("one", "other")])
    return [Pair(**row | {side: accounts[row[side]] for side in ("one", "other")}) for row in rows]
