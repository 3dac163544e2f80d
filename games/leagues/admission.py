"""Who may make a league's game, and who may sit in it. This is `games.play.hooks.Leagues`."""

from typing import cast
from uuid import UUID

from games.leagues import access, members
from games.leagues.models import MAX_TABLE_SIZE, League, Member, Table
from games.play.hooks import Newcomer
from games.rules.options import DiceKind, Rules
from games.store.game import StoredGame
from spyn_api.accounts.actor import Actor
from spyn_api.db.folding import fold
from spyn_api.refusal import Refusal


def terms(actor: Actor, league_id: UUID) -> tuple[DiceKind, Rules, int | None]:
    league = access.find(league_id)
    if not (actor.id == league.organiser_id or _of_its_app(league, actor)):
        _require_active(access.own_member(league, actor))
    _require_free_games(league)
    return cast(DiceKind, league.dice), league.options.rules, league.turn_seconds


def seat(actor: Actor, game: StoredGame, player: int, newcomer: Newcomer) -> None:
    assert game.league
    league = League.objects.filter(pk=game.league, deleted=False).first()
    if league is None:  # its games have become ordinary ones
        return
    table, _ = Table.objects.get_or_create(league=league, game_id=game.id)
    sittings = dict(table.sittings.values_list("player", "member"))
    if table.round_id:
        # Anyone may take an open seat, so as to keep score. It counts for its member all the same.
        if player not in sittings:
            raise Refusal(
                "league_game",
                "This table's seats are set. Take an open seat, or ask the organiser.",
            )
    elif player in sittings:
        if _member_for(league, actor).pk != sittings[player]:
            raise Refusal("not_a_member", "This seat is another member's. Take your own.")
    else:
        _require_free_games(league)
        by_name = actor.id == league.organiser_id and game.state.dice == "table"
        member = _member_named(league, newcomer.name) if by_name else None
        if not (member or newcomer.bot or (by_name and newcomer.name != actor.name)):
            member = _member_for(league, actor)
        _sit(table, game, player, _require_active(member), sittings)


def _sit(
    table: Table, game: StoredGame, player: int, member: Member, sittings: dict[int, int]
) -> None:
    if any(sittings.get(other) == member.pk for other in game.state.players):
        raise Refusal("already_seated", "In a league's game, each member has one seat.")
    if len(game.state.players) > MAX_TABLE_SIZE:
        message = "A league's game takes %(limit)s players at most."
        raise Refusal("game_full", message, limit=MAX_TABLE_SIZE)
    table.sittings.create(member=member, player=player)


def _member_for(league: League, actor: Actor) -> Member:
    member = access.own_member(league, actor)
    if member is None and _of_its_app(league, actor) and not actor.is_app:
        member = members.join(access.lock(league.pk), actor)
    return _require_active(member)


def _member_named(league: League, name: str) -> Member | None:
    labels = league.members.values_list("label", "pk")
    found = [pk for label, pk in labels if label == name]
    found = found or [pk for label, pk in labels if fold(label) == fold(name)]
    return league.members.get(pk=found[0]) if len(found) == 1 else None


def _of_its_app(league: League, actor: Actor) -> bool:
    return league.app_id is not None and actor.app_id == league.app_id


def _require_active(member: Member | None) -> Member:
    if member is None or not member.active:
        raise Refusal(
            "not_a_member", "This game is for the league's members. Join the league first."
        )
    return member


def _require_free_games(league: League) -> None:
    if not league.free_games:
        raise Refusal(
            "free_games_off",
            "This league counts only the games of its rounds. Leave league out.",
            field="league",
        )
