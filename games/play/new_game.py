"""Creating a game, or the rematch of one."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

import msgspec

from games.formats import snapshots
from games.models import Game, Series
from games.play import blocks, hooks, lobby, permissions, seating, standing
from games.play.change import Change
from games.play.command import command, commit
from games.play.hooks import Newcomer
from games.play.receipts import Outcome
from games.rules import commands as c
from games.rules.dice import SEED_BYTES, commit_to
from games.rules.engine import check_finished, check_possible
from games.rules.options import DiceKind, Options, check_options, same_terms
from games.rules.state import State
from games.store import join_codes, sql
from games.store.game import StoredGame
from games.store.load import load_game
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import check_names
from spyn_api.http.idempotency import Key


def create(
    actor: Actor,
    /,
    *,
    key: Key | None = None,
    players: Sequence[Newcomer] | None = None,
    title: str | None = None,
    ref: str | None = None,
    league: UUID | None = None,
    **sent: Any,
) -> Outcome:
    """Takes `dice` and any of the options besides."""
    newcomers = [Newcomer(actor.name)] if players is None else players

    def make() -> Change:
        dice, options = _terms(actor, league, sent)
        for bot, opened in {(newcomer.bot, newcomer.open) for newcomer in newcomers}:
            check_possible(State(dice=dice), c.Join(0, bot, open=opened))
        columns: dict[str, Any] = {"host_id": actor.id, "league": league}
        if title:
            check_names(actor.id, [title])
            columns |= {"title": title, "titled_by_id": actor.id}
        if ref:
            columns |= {"ref": ref, "creator": actor.id, "creator_app": actor.app_id}
        change = begin(actor, dice, options, series_id=Series.objects.create().pk, **columns)
        if league:
            hooks.the_leagues().admit(change.game)
        if all(newcomer.bot for newcomer in newcomers):  # a seat of their own checks this too
            standing.check(actor.id)
        seating.seat_newcomers(change, newcomers)
        return change

    return commit(key, make)


def _terms(actor: Actor, league: UUID | None, sent: Mapping[str, Any]) -> tuple[DiceKind, Options]:
    dice: DiceKind = "server"
    defaults = Options()
    if league:
        dice, rules, turn_seconds = hooks.the_leagues().terms(actor, league)
        defaults = Options(rules=rules, turn_seconds=turn_seconds)
    options = lobby.options_with(defaults, sent)
    if league and not (sent.get("dice", dice) == dice and same_terms(options, defaults)):
        raise lobby.league_terms_are_fixed()
    if league:
        lobby.check_league_has_no_open_host(options)
    dice = sent.get("dice", dice)
    check_options(options, dice)
    return dice, options


@command(permissions.require_part)
def rematch(ended: Change) -> Change:
    """The outcome is about the next game, whether or not this call made it."""
    check_finished(ended.game.state)
    if ended.game.rematch_id:
        return _accept_rematch(ended, load_game(ended.game.rematch_id, lock=True))
    change = _make_rematch(ended.game, ended.actor)
    ended.apply(c.Rematch(str(change.game.id)))
    ended.untold = blocks.blockers_of(
        change.game.host_id, ended.game.accounts().keys() - {ended.actor.id}
    )
    ended.save()
    return change


def _accept_rematch(ended: Change, game: StoredGame) -> Change:
    """To ask for it is to be ready, unless its terms are no longer those of the game before."""
    change, state = Change(game, ended.actor), game.state
    is_open = state.status == "waiting" and not permissions.log_is_full(game)
    if is_open and same_terms(state.options, ended.game.state.options):
        for player in list(game.held_by(ended.actor.id)):
            change.apply(c.Ready(player.number))
    return change


def _make_rematch(game: StoredGame, actor: Actor) -> Change:
    state, in_good_standing = game.state, standing.accounts_of(game, lock=True)
    host_id = game.host_id if game.host_id in in_good_standing else actor.id
    blocks.check_welcome(host_id, actor.id)
    others = game.accounts().keys() - {actor.id}
    blocked = blocks.blocked_by(host_id, others) | blocks.blockers_of(host_id, others)
    wins = {player: won for seat, player in enumerate(state.players) if (won := game.wins(seat))}
    kept = ("ref", "creator", "creator_app", *(() if game.league else ("title", "titled_by_id")))
    change = begin(
        actor,
        state.dice,
        replace(
            state.options, listed=state.options.listed and not lobby.is_barred_from_lobby(game)
        ),
        host_id=host_id,
        series_id=game.series_id,
        previous_id=game.id,
        last_opener=state.players[state.first_seat or 0],
        earlier_wins=msgspec.json.encode(game.earlier_wins | wins).decode(),
        **Game.objects.values(*kept).get(pk=game.id),
    )
    watchers = game.watchers.keys() - blocked - {host_id}
    change.game.watchers = {account: game.watchers[account] for account in watchers}
    for stored in game.seated():
        player, bot = stored.number, state.bots.get(stored.number)
        if bot or (stored.account_id in in_good_standing and stored.account_id not in blocked):
            change.game.players[player] = stored._replace(began_by=None)
            change.apply(c.Join(player, bot, stored.account_id == actor.id, player in state.open))
    return change


def begin(actor: Actor, dice: DiceKind, options: Options, **columns: Any) -> Change:
    return begin_all(actor, dice, options, [columns])[0]


def begin_all(
    actor: Actor, dice: DiceKind, options: Options, columns: Sequence[Mapping[str, Any]]
) -> list[Change]:
    seeds = [secrets.token_bytes(SEED_BYTES) if dice == "server" else b"" for _ in columns]
    rows = [{"dice": dice, "seed": s.hex(), **one} for s, one in zip(seeds, columns, strict=True)]
    changes = [Change(game, actor) for game in _insert(rows)]
    for change, seed in zip(changes, seeds, strict=True):
        change.apply(c.Create(dice, options, commit_to(seed) if seed else None))
    return changes


def insert_game(dice: DiceKind, seed: bytes, **columns: Any) -> StoredGame:
    return _insert([{"dice": dice, "seed": seed.hex(), **columns}])[0]


def _insert(columns: Sequence[Mapping[str, Any]]) -> list[StoredGame]:
    """Games with empty logs, which nobody else sees before the transaction ends."""
    empty = snapshots.dump(State())
    rows = [{**_defaults(), "snapshot": empty, **one} for one in columns]
    stored: dict[UUID, StoredGame] = {}
    for attempt in range(20):
        if not (unstored := [row for row in rows if row["id"] not in stored]):
            return [stored[row["id"]] for row in rows]
        for row in unstored:
            # Codes are never reused, so they get longer as the short ones run out.
            row["code"] = join_codes.new_code(join_codes.LENGTH + attempt // 4)
        stored |= {game.id: game for game in sql.insert_games(unstored)}
    raise RuntimeError("No free join code was found.")


def _defaults() -> dict[str, Any]:
    """Those of the model, with a new id."""
    return {field.column: field.get_default() for field in Game._meta.fields if field.has_default()}
