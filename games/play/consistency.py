"""Compares a game's projections with its log, and rebuilds them from it.

No stored snapshot is trusted to be readable, so nothing here loads a `StoredGame`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec
from django.db import IntegrityError
from django.db.models import Count, Max, Sum
from django.db.models.functions import Length

from games.formats import snapshots
from games.models import Event, Game, Player, Seat, Turn, UndoPoint
from games.rules import schedule
from games.rules.lobby import is_full
from games.rules.log import Replay
from games.store import sql
from games.store.load import entries
from spyn_api.db.sql import run
from spyn_api.db.transaction import write_transaction


class PrimaryDataError(Exception):
    """The log or a player is damaged, so there is nothing to rebuild from."""


@dataclass(frozen=True)
class _Truth:
    replay: Replay
    columns: dict[str, Any]
    due_at: datetime | None
    seats: set[int]  # `Player` rows


def check(game_id: UUID, *, rebuild: bool = False) -> list[str]:
    """The projections that differed from the log. Only a game that seems to differ is locked."""
    truth = _truth(game_id)
    if truth is None or not _differences(game_id, truth):
        return []
    # A move may have come between the two reads.
    with write_transaction():
        if not Game.objects.select_for_update(no_key=True).filter(pk=game_id).values("pk"):
            return []
        if Event.objects.filter(game_id=game_id, seq__gt=truth.replay.version).exists():
            truth = _truth(game_id) or truth
        differences = _differences(game_id, truth)
        if differences and rebuild:
            _rebuild(game_id, truth, differences)
    return differences


def _truth(game_id: UUID) -> _Truth | None:
    """None if the game has been deleted meanwhile."""
    try:
        return _follow_log(game_id)
    except PrimaryDataError:
        if Game.objects.filter(pk=game_id).exists():
            raise
        return None


def _follow_log(game_id: UUID) -> _Truth:
    events = Event.objects.filter(game_id=game_id)
    log = events.aggregate(count=Count("seq"), last=Max("seq"), size=Sum(Length("details")))
    if log["count"] != log["last"]:
        raise PrimaryDataError("events are missing from its log")
    try:
        replay = Replay.of(entries(game_id, log["last"]))
        state = replay.state
        in_turn = state.players[state.turn.seat] if state.turn else None
        updated_at = events.filter(seq=log["last"]).values_list("at", flat=True)[0]
    except (msgspec.DecodeError, AssertionError, LookupError, TypeError) as error:
        raise PrimaryDataError(f"its log can't be replayed: {error!r}") from error
    rows = dict(Player.objects.filter(series__games=game_id).values_list("number", "id"))
    if missing := sorted(set(state.players) - rows.keys()):
        raise PrimaryDataError(f"player {missing[0]} is missing")
    columns = {
        "version": replay.version,
        "log_bytes": log["size"],
        "status": state.status,
        "dice": state.dice,
        "listed": state.options.listed,
        "is_full": is_full(state),
        **replay.times._asdict(),
        "player_in_turn": in_turn,
        "updated_at": updated_at,
    }
    seats = {rows[player] for player in state.players}
    return _Truth(replay, columns, schedule.due_at(state, updated_at), seats)


def _differences(game_id: UUID, truth: _Truth) -> list[str]:
    row = Game.objects.filter(pk=game_id).values("snapshot", "due_at", *truth.columns).first()
    if row is None:
        return []
    replay = truth.replay
    seats = Seat.objects.filter(game_id=game_id).values_list("player_id", flat=True)
    turns = Turn.objects.filter(game_id=game_id).values_list("number", "snapshot")
    points = UndoPoint.objects.filter(game_id=game_id).values_list("move", "snapshot")
    agrees = {
        "snapshot": _holds(row["snapshot"], replay.state, snapshots.load_state),
        **{name: row[name] == value for name, value in truth.columns.items()},
        # The sweep may put a game off, so the log tells only whether there is a time.
        "due_at": (row["due_at"] is None) == (truth.due_at is None),
        "seats": set(seats) == truth.seats,
        "turns": _all_hold(dict(turns), {t.number: t for t in replay.turns}, snapshots.load_turn),
        "undo points": _all_hold(
            dict(points), {p.first_seq: p for p in replay.undo_points}, snapshots.load_undo_point
        ),
    }
    return [name for name, agreed in agrees.items() if not agreed]


def _holds(text: str, value: object, load: Callable[[str], object]) -> bool:
    """By value, since an earlier release wrote the same thing with fewer fields."""
    try:
        return load(text) == value
    except (msgspec.DecodeError, RecursionError):
        return False


def _all_hold(
    texts: Mapping[int, str], values: Mapping[int, object], load: Callable[[str], object]
) -> bool:
    same_keys = texts.keys() == values.keys()
    return same_keys and all(_holds(texts[key], value, load) for key, value in values.items())


def _rebuild(game_id: UUID, truth: _Truth, differences: list[str]) -> None:
    replay = truth.replay
    columns = truth.columns | {"snapshot": snapshots.dump(replay.state)}
    if "due_at" in differences:
        columns["due_at"] = truth.due_at
    try:
        Game.objects.filter(pk=game_id).update(**columns)
    except IntegrityError as error:
        raise PrimaryDataError(f"its seed or its series contradicts its log: {error}") from error
    if "seats" in differences:
        _rebuild_seats(game_id, truth.seats)
    if "turns" in differences:
        Turn.objects.filter(game_id=game_id).delete()
        run(sql.insert_turns(game_id, ((t.number, snapshots.dump(t)) for t in replay.turns)))
    if "undo points" in differences:
        stored = UndoPoint.objects.filter(game_id=game_id)
        movers = dict(stored.values_list("move", "account"))
        stored.delete()
        points = (
            (point.first_seq, snapshots.dump(point), movers.get(point.first_seq))
            for point in replay.undo_points
        )
        run(sql.insert_undo_points(game_id, points))


def _rebuild_seats(game_id: UUID, players: set[int]) -> None:
    """The log names no accounts, so a seat that was lost goes to its player's last holder."""
    seats = Seat.objects.filter(game_id=game_id)
    seats.exclude(player__in=players).delete()
    lost = Player.objects.filter(pk__in=players).exclude(seats__game=game_id)
    Seat.objects.bulk_create(
        Seat(game_id=game_id, player=one, account_id=one.account_id, holder=one.holder)
        for one in lost
    )
