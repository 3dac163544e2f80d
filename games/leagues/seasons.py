"""Ending a season, and beginning the next. Each function takes a locked league."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.leagues import access, leagues, names, news, results
from games.leagues.models import League, Member
from games.models import Block, Game
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from spyn_api.refusal import Refusal

_TERMS = ("dice", "rules", "turn_seconds", "points", "free_games", "tie_breaks")
_OF_A_MEMBER = ("name", "label", "named_by_id", "own_name", "name_locked", "active")
_FOLLOWED_AT_ONCE = 200
_SLOWEST_COMMIT = timedelta(minutes=1)


def end(league: League, actor: Actor) -> None:
    if league.ended:
        return
    if unclosed := list(league.rounds.filter(closed=False).values_list("number", flat=True)):
        raise Refusal(
            "rounds_open",
            "Close these rounds before you end the season: %(rounds)s.",
            rounds=", ".join(map(str, sorted(unclosed)[:20])),
        )
    unheard = Game.objects.filter(results.not_yet_followed())
    results.follow_games(league, league.tables.filter(game__in=unheard))
    league.ended_at = timezone.now()
    league.save(update_fields=["ended_at"])
    accounts = league.members.values_list("account", flat=True)
    news.tell("league_ended", league, dict.fromkeys(accounts), actor.id)


def resume(league: League) -> None:
    """Free games that ended or were mended meanwhile now count."""
    if not league.ended_at:
        return
    changed = league.tables.filter(game__updated_at__gte=league.ended_at - _SLOWEST_COMMIT)
    games = list(changed.filter(round=None).values_list("game", flat=True))
    for start in range(0, len(games), _FOLLOWED_AT_ONCE):
        results.follow_later.enqueue(league.pk, games[start : start + _FOLLOWED_AT_ONCE])
    league.ended_at = None
    league.save(update_fields=["ended_at"])


def begin_next(last: League, actor: Actor, **terms: Any) -> League:
    access.require_organiser(last, actor)
    if League.objects.filter(previous=last).exists():
        raise Refusal(
            "next_season_exists",
            "This league's next season has begun. Find it among your leagues.",
            field="after",
        )
    members = last.members.exclude(active=False, deputy=False).order_by("pk")
    # Locked, so that a deletion under way is either seen here, or finds the new season.
    ids = {actor.id, *(pk for m in members for pk in (m.account_id, m.named_by_id) if pk)}
    accounts = Account.objects.filter(pk__in=ids).order_by("pk").select_for_update(no_key=True)
    deleted = {pk for pk, deleted_at in accounts.values_list("pk", "deleted_at") if deleted_at}
    unwilling = set(Block.objects.filter(blocked=actor.id).values_list("account", flat=True))

    league = leagues.create(actor, terms, previous=last, **{t: getattr(last, t) for t in _TERMS})
    carried = []
    for member in members:
        if member.account_id in deleted or (member.own_name and member.named_by_id in deleted):
            continue
        carried.append(
            new := Member(league=league, **{c: getattr(member, c) for c in _OF_A_MEMBER})
        )
        if member.named_by_id in deleted:
            new.named_by_id = None
        if member.account_id not in unwilling:
            new.account_id, new.claimed_at = member.account_id, member.claimed_at
            new.deputy = member.deputy
    Member.objects.bulk_create(carried)
    names.relabel(league)
    return league
