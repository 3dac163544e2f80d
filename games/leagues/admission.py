"""Who may make a league's game, and who may sit in it. This is `games.play.hooks.Leagues`."""

from typing import cast
from uuid import UUID

from games.leagues import access, members
from games.leagues.models import MAX_TABLE_SIZE, League, Member, Table
from games.play.hooks import Newcomer
from games.rules.options import DiceKind, Rules
from games.store.game import LeagueTable, SeatOwner, StoredGame
from spyn_api.accounts.actor import Actor
from spyn_api.db.folding import fold
from spyn_api.refusal import Refusal


def terms(actor: Actor, league_id: UUID) -> tuple[DiceKind, Rules, int | None]:
    league = access.lock(league_id)  # or it could be deleted before the game is stored
    if not (access.runs(league, actor) or _of_its_app(league, actor)):
        _require_active(access.own_member(league, actor))
    _require_free_games(league)
    return cast(DiceKind, league.dice), league.options.rules, league.turn_seconds


def admit(game: StoredGame) -> None:
    assert game.league
    Table.objects.create(league_id=game.league, game_id=game.id)


def seat(actor: Actor, game: StoredGame, player: int, newcomer: Newcomer) -> None:
    assert game.league
    owners = game.table.owners if game.table else {}
    if game.is_round_table:
        # Anyone may take an open seat, so as to keep score. It counts for its member all the same.
        if player not in owners:
            raise Refusal(
                "league_game",
                "This table's seats are set. Take an open seat, or ask the organiser.",
            )
    elif player in owners:  # the taker's account is locked already, so the league mustn't be
        league = League.objects.filter(pk=game.league, deleted=False).first()
        if league and _member_for(league, actor).pk != owners[player].member:
            raise Refusal("not_a_member", "This seat is another member's. Take your own.")
    elif league := access.try_lock(game.league):  # a deleted one's games are ordinary ones
        _require_free_games(league)
        by_name = game.state.dice == "table" and access.runs(league, actor)
        member = _member_named(league, newcomer.name) if by_name else None
        if not (member or newcomer.bot or (by_name and newcomer.name != actor.name)):
            member = _member_for(league, actor)
        _sit(game, player, _require_active(member))


def _sit(game: StoredGame, player: int, member: Member) -> None:
    game.table = game.table or LeagueTable()
    owners = game.table.owners
    if any(owners[other].member == member.pk for other in owners.keys() & game.state.players):
        raise Refusal("already_seated", "In a league's game, each member has one seat.")
    if len(game.state.players) > MAX_TABLE_SIZE:
        raise Refusal(
            "game_full", "A league's game takes %(limit)s players at most.", limit=MAX_TABLE_SIZE
        )
    table, _ = Table.objects.get_or_create(league=member.league, game_id=game.id)
    table.sittings.create(member=member, player=player)
    owners[player] = SeatOwner(member.pk, member.name, member.label)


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
    access.require_running(league)
    if not league.free_games:
        raise Refusal(
            "free_games_off",
            "This league counts only the games of its rounds. Leave league out.",
            field="league",
        )
