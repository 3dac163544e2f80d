"""Creating a game, or the rematch of one."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec
from django.db import IntegrityError, transaction

from games.formats import snapshots
from games.models import Game, Series
from games.play import seats
from games.play.change import Change
from games.play.moves import is_barred_from_lobby
from games.rules import commands as c
from games.rules.dice import SEED_BYTES, commit_to
from games.rules.engine import check_finished
from games.rules.options import DiceKind, Options
from games.rules.state import State
from games.store import join_codes
from games.store.game import StoredGame
from games.store.load import load_game


def create(
    host_id: int, dice: DiceKind, options: Options, newcomers: Sequence[seats.Newcomer]
) -> Change:
    change = _begin(dice, options, host_id=host_id, series=Series.objects.create())
    if all(newcomer.bot for newcomer in newcomers):  # a seat of their own checks this too
        seats.check_standing(host_id)
    seats.seat_newcomers(change, host_id, newcomers)
    return change


def rematch(ended: Change) -> Change:
    """The change that makes the next game, or an empty one if that game exists."""
    game, state = ended.game, ended.game.state
    check_finished(state)
    if game.rematch_id:
        return Change(load_game(game.rematch_id))
    wins = {player: won for seat, player in enumerate(state.players) if (won := game.wins(seat))}
    returning = seats.accounts_in_good_standing(game, lock=True)
    change = _begin(
        state.dice,
        replace(state.options, listed=state.options.listed and not is_barred_from_lobby(game)),
        host_id=game.host_id if game.host_id in returning else ended.account_id,
        series_id=game.series_id,
        previous_id=game.id,
        last_opener=state.players[state.first_seat or 0],
        earlier_wins=msgspec.json.encode(wins).decode(),
    )
    change.game.members = game.members
    for player in state.players:
        bot = state.bots.get(player)
        if bot or game.members[player].account_id in returning:
            change.apply(c.Join(player, bot))
    ended.apply(c.Rematch(str(change.game.id)))
    ended.save()
    return change


def _begin(dice: DiceKind, options: Options, **columns: Any) -> Change:
    seed = secrets.token_bytes(SEED_BYTES) if dice == "server" else b""
    change = Change(insert_game(dice, seed, **columns))
    change.apply(c.Create(dice, options, commit_to(seed) if seed else None))
    return change


def insert_game(dice: DiceKind, seed: bytes, **columns: Any) -> StoredGame:
    """A game with an empty log, which nobody else sees before the transaction ends."""
    row = Game(dice=dice, seed=seed.hex(), snapshot=snapshots.dump(State()), **columns)
    for attempt in range(20):
        # Codes are never reused, so they get longer as the short ones run out.
        row.code = join_codes.new_code(join_codes.LENGTH + attempt // 4)
        try:
            with transaction.atomic():
                row.save(force_insert=True)
            return load_game(row.id)
        except IntegrityError:
            if not Game.objects.filter(code=row.code).exists():
                raise
    raise RuntimeError("No free join code was found.")
