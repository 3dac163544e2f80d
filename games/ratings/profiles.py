"""An account's record. Games, wins and skill are read from its results as they stand."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from games.models import Game, Placing, Player
from games.play import hooks
from games.ratings.models import RatingRow, RatingStep
from games.ratings.shapes import HistoryEntry, Profile, Skill, show_rating
from games.ratings.skill import RECENT_DUELS, mean_and_margin
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from spyn_api.http.shapes import timestamp
from spyn_api.refusal import Refusal

DECIMALS = 6
MOST_PLAYERS_NAMED = 8

# A place in a history: a time, and how many games that ended just then are behind. A game's id
# would be simpler, but would show it to strangers.
Position = tuple[datetime, int]


def readable_account(viewer: Actor | None, account_id: int) -> Account:
    for account in Account.objects.filter(pk=account_id, deleted_at=None):
        if account.public or _is_own(viewer, account):
            return account
        if viewer and any(may_read(viewer.id, account.pk) for may_read in hooks.profile_readers):
            return account
    raise Refusal("account_not_found", "No account has this id, or its profile is private.")


def _is_own(viewer: Actor | None, account: Account) -> bool:
    return viewer is not None and viewer.id in (account.pk, account.app_id)


def _record(account: Account) -> QuerySet[Placing]:
    placings = Placing.objects.filter(account=account, counted=True)
    return placings.order_by("-result__ended_at", "-result")


def show_profile(account: Account) -> Profile:
    counts = _record(account).aggregate(games=Count("*"), wins=Count("place", filter=Q(place=1)))
    standing = RatingRow.objects.filter(pk=account.pk, games__gt=0).first()
    return Profile(
        id=account.pk,
        name=account.name,
        created_at=timestamp(account.created_at),
        rating=show_rating(standing.estimate) if standing else None,
        skill=_skill(account),
        **counts,
    )


def _skill(account: Account) -> Skill | None:
    duels = _record(account).exclude(giveaway=None).values_list("giveaway", flat=True)
    if not (giveaways := [lost or 0.0 for lost in duels[:RECENT_DUELS]]):
        return None
    mean, margin = mean_and_margin(giveaways)
    return Skill(len(giveaways), round(mean, DECIMALS), margin and round(margin, DECIMALS))


def history(account: Account, since: Position | None, limit: int) -> list[Placing]:
    placings, skipped = _record(account).select_related("result"), 0
    if since:
        placings, skipped = placings.filter(result__ended_at__lte=since[0]), since[1]
    return list(placings[skipped : skipped + limit])


def position_after(page: Sequence[Placing], since: Position | None) -> Position:
    ended_at = page[-1].result.ended_at
    earlier = since[1] if since and since[0] == ended_at else 0
    return ended_at, earlier + sum(placing.result.ended_at == ended_at for placing in page)


def show_history(
    viewer: Actor | None, account: Account, placings: Sequence[Placing]
) -> list[HistoryEntry]:
    ids = [placing.result_id for placing in placings]
    steps = RatingStep.objects.filter(account=account, result__in=ids)
    ratings = {step.result_id: step.estimate.value for step in steps}
    games = Game.objects.filter(pk__in=ids if _is_own(viewer, account) else [])
    open_to_viewer = set(games.values_list("pk", flat=True))
    rivals = _rivals([placing for placing in placings if placing.result_id in open_to_viewer])
    return [
        HistoryEntry(
            game=placing.result_id if placing.result_id in open_to_viewer else None,
            ended_at=timestamp(placing.result.ended_at),
            player_count=placing.result.player_count,
            rivals=rivals[placing.result_id],
            place=placing.place,
            rated=placing.result.rated,
            rating=ratings.get(placing.result_id),
            rating_change=placing.rating_change,
            giveaway=placing.giveaway and round(placing.giveaway, DECIMALS),
        )
        for placing in placings
    ]


def _rivals(placings: Sequence[Placing]) -> defaultdict[UUID, list[str]]:
    own = {p.result_id: p.player for p in placings if p.result.player_count <= MOST_PLAYERS_NAMED}
    seated = Player.objects.filter(seats__game__in=own).order_by("number")
    names = defaultdict(list)
    for game_id, number, name in seated.values_list("seats__game", "number", "name"):
        if number != own[game_id]:
            names[game_id].append(name)
    return names
