"""Taking back what was entered at a table: undo, and mending an earlier turn."""

from collections.abc import Sequence

from django.conf import settings

from games import models
from games.formats import snapshots
from games.play import hosting, permissions, standing
from games.play.change import Change
from games.play.command import command
from games.rules import commands as c
from games.rules.correction import corrected, entered, new_score, new_start
from games.rules.engine import check_not_over, check_possible
from games.rules.refusal import Refusal
from games.rules.state import Turn
from games.store import sql
from games.store.game import LastMove, StoredGame
from games.store.load import event_in, event_rows

MAX_MOVES_BACK = 500


@command(permissions.require_part)
def undo(change: Change, to_turn: int | None = None) -> None:
    game = change.game
    check_possible(game.state, c.Undo(None))
    _withdraw(change, [game.last_move] if to_turn is None else [*_moves_since(game, to_turn)])


@command(permissions.require_part)
def correct_turn(
    change: Change,
    number: int,
    total: int,
    hits: int = 0,
    target: int | None = None,
    drop_later: bool = False,
) -> None:
    game = change.game
    check_possible(game.state, c.Undo(None))
    turn, moves = _ended_turn(game, number), _moves_since(game, number)
    if score := new_score(game.state, turn, c.Score(total, hits, target)):
        _enter_again(change, moves, score, drop_later)


@command(permissions.require_part)
def correct_lives(
    change: Change, number: int, lives: Sequence[int], drop_later: bool = False
) -> None:
    game = change.game
    check_possible(game.state, c.Undo(None))
    if number:
        raise Refusal("invalid", "Only turn 0 has lives. Send total for another.", field="lives")
    moves = _moves_since(game, 0)
    if start := new_start(game.state, lives):
        _enter_again(change, moves, start, drop_later)


def _enter_again(
    change: Change, moves: Sequence[LastMove], mend: c.Score | c.Start, drop_later: bool
) -> None:
    game = change.game
    version = game.version
    _withdraw(change, moves)
    rows = {row.seq: row for row in event_rows(game.id, moves[-1].point.first_seq - 1, version)}
    withdrawn = [
        entered(game.state, point.turn.number, point.first_seq, event_in(rows[point.first_seq]))
        for point, _ in reversed(moves)
        if point.turn
    ]
    for move in corrected(game.state, mend, withdrawn, drop_later, change.now):
        change.apply(move.command, move.faces)
        change.end_move(rows[move.seq] if move.seq else None)
    _check_fits_the_log(change)


def _ended_turn(game: StoredGame, number: int) -> Turn:
    turns = models.Turn.objects.filter(game_id=game.id, number=number)
    for text in turns.values_list("snapshot", flat=True):
        return snapshots.load_turn(text)
    raise Refusal(
        "turn_not_found",
        "Turn %(number)s hasn't ended. Take the number from the game's turns.",
        number=number,
    )


def _moves_since(game: StoredGame, turn: int) -> list[LastMove]:
    """All from the beginning of that turn, the last first."""
    standing_moves = sql.standing_moves(game.id, game.version + 1, MAX_MOVES_BACK + 1)
    moves = [move for move in standing_moves if move.point.turn_number >= turn]
    if len(moves) > MAX_MOVES_BACK:
        raise Refusal(
            "too_far_back",
            "That is more than %(limit)s moves ago. Undo to a later turn first.",
            limit=MAX_MOVES_BACK,
        )
    earliest = moves[-1].point if moves else None
    in_mid_turn = earliest and earliest.turn and earliest.turn.phase != "roll"
    if not earliest or earliest.turn_number != turn or in_mid_turn:
        raise Refusal(
            "nothing_to_undo",
            "Turn %(number)s hasn't been played, or a moderator has acted since it began.",
            number=turn,
        )
    return moves


def _withdraw(change: Change, moves: Sequence[LastMove | None]) -> None:
    game = change.game
    for move in moves:
        permissions.require_may_undo(game, change.actor, move)
    if game.locked:
        raise permissions.result_locked()
    if game.state.status == "cancelled":
        check_not_over(game.state)
    _check_no_rematch(game)
    # A host who was banned or deleted after the end was not replaced, and a table needs one.
    needs_own_host = game.state.is_over and not game.is_run_by_league
    if needs_own_host and game.host_id not in standing.accounts_of(game, lock=True):
        hosting.make_host(change, change.actor.id, change.actor.app_id)
        change.end_move()
    for move in moves:
        change.apply(c.Undo(move.point if move else None))
        change.end_move()
    if len(moves) > 1:
        _check_fits_the_log(change)


def _check_no_rematch(game: StoredGame) -> None:
    if game.rematch_id is None:
        return
    if models.Game.objects.filter(pk=game.rematch_id, status="finished").exists():
        raise Refusal(
            "rematch_exists",
            "The rematch of this game has been played. To come back to this one, "
            "undo the rematch's last move and cancel it.",
        )
    raise Refusal("rematch_exists", "This game has a rematch. Cancel that one first.")


def _check_fits_the_log(change: Change) -> None:
    """One move may overshoot the limit a little, which an import allows for; hundreds may not."""
    game, size = change.game, sum(len(row.details) for row in change.rows)
    too_many = game.version + len(change.rows) > settings.SPYN_MAX_EVENTS
    if too_many or game.log_bytes + size > settings.SPYN_MAX_LOG_BYTES:
        raise permissions.log_full()
