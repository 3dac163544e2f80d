"""Keeps the `Seat`, `Turn` and `UndoPoint` rows in step with the log."""

from collections.abc import Sequence

from games import models
from games.formats import snapshots
from games.rules import undo
from games.rules.events import Event, Undone
from games.rules.log import Replay, first_reopened_turn
from games.rules.state import State
from games.store import sql
from games.store.game import LastMove, StoredGame
from spyn_api.db.sql import Statement


def update(
    game: StoredGame, before: State, move: Sequence[Event], replay: Replay, account_id: int | None
) -> list[Statement]:
    """Removes what the move withdrew, and returns the statements that add what it brought."""
    if before.players is not game.state.players:
        _update_seats(game, set(before.players), set(game.state.players))
    _remove_withdrawn(game, move)
    if replay.undo_points:
        game.last_move = LastMove(replay.undo_points[-1], account_id)
    turns = ((turn.number, snapshots.dump(turn)) for turn in replay.turns)
    points = ((point.first_seq, snapshots.dump(point), account_id) for point in replay.undo_points)
    return [*sql.insert_turns(game.id, turns), *sql.insert_undo_points(game.id, points)]


def _update_seats(game: StoredGame, before: set[int], after: set[int]) -> None:
    if left := before - after:
        models.Seat.objects.filter(game_id=game.id, player__number__in=left).delete()
    models.Seat.objects.bulk_create(
        models.Seat(game_id=game.id, player_id=game.members[player].row_id)
        for player in after - before
    )


def _remove_withdrawn(game: StoredGame, move: Sequence[Event]) -> None:
    if game.state.dice != "table":
        return
    points = models.UndoPoint.objects.filter(game_id=game.id)
    if undo.bars_undo(move):
        points.delete()
        game.last_move = None
    for event in move:
        if isinstance(event, Undone):
            points.filter(move=event.undoes[0]).delete()
            reopened = first_reopened_turn(event)
            models.Turn.objects.filter(game_id=game.id, number__gte=reopened).delete()
            sql.load_last_moves([game])
