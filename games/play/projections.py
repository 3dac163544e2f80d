"""Keeps the `Seat`, `Turn` and `UndoPoint` rows in step with the log."""

from collections.abc import Sequence
from uuid import UUID

from games import models
from games.formats import snapshots
from games.rules import undo
from games.rules.events import Event, Undone
from games.rules.log import Replay, first_reopened_turn
from games.rules.state import State
from games.store import sql
from games.store.game import EventRow, LastMove, StoredGame
from spyn_api.db.sql import Statement, insert


def update(
    game: StoredGame,
    before: State,
    rows: Sequence[EventRow],
    events: Sequence[Event],
    replay: Replay,
) -> list[Statement]:
    """Removes what the change withdrew, and returns the statements that fill the seats."""
    if game.state.dice == "table":
        _withdraw(game, events)
    for point in replay.undo_points[-1:]:
        game.last_move = LastMove(point, _account_behind(point.first_seq, rows))
    if before.players is game.state.players:
        return []
    return _update_seats(game, set(before.players), set(game.state.players))


def additions(game_id: UUID, rows: Sequence[EventRow], replay: Replay) -> list[Statement]:
    """The statements that add the turns and undo points that these events brought."""
    turns = ((turn.number, snapshots.dump(turn)) for turn in replay.turns)
    points = (
        (point.first_seq, snapshots.dump(point), _account_behind(point.first_seq, rows))
        for point in replay.undo_points
    )
    return [*sql.insert_turns(game_id, turns), *sql.insert_undo_points(game_id, points)]


def _account_behind(seq: int, rows: Sequence[EventRow]) -> int | None:
    return rows[seq - rows[0].seq].account


def _update_seats(game: StoredGame, before: set[int], after: set[int]) -> list[Statement]:
    if left := before - after:
        models.Seat.objects.filter(game_id=game.id, player__number__in=left).delete()
    arrived = (game.players[player] for player in after - before)
    rows = [(game.id.hex, one.row_id, game.stored_account(one), one.holder) for one in arrived]
    return insert("games_seat (game_id, player_id, account_id, holder)", rows)


def _withdraw(game: StoredGame, events: Sequence[Event]) -> None:
    points = models.UndoPoint.objects.filter(game_id=game.id)
    if undo.bars_undo(events):
        game.last_move = None
        points.delete()
    if undone := [event for event in events if isinstance(event, Undone)]:
        move, turn = undone[-1].undoes[0], first_reopened_turn(undone[-1])
        game.last_move = next(iter(sql.standing_moves(game.id, move, 1)), None)
        points.filter(move__gte=move).delete()
        models.Turn.objects.filter(game_id=game.id, number__gte=turn).delete()
