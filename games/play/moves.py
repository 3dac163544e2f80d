"""The moves of a game in play."""

from collections.abc import Sequence

from games.models import Event
from games.play import permissions
from games.play.change import Change
from games.play.command import command
from games.play.permissions import require_part
from games.rules import commands as c
from games.rules.engine import check_faces_fit, check_not_over, check_possible, current_turn
from games.rules.refusal import Refusal
from games.rules.resign import ABANDONED_AFTER, holds_up_the_game
from games.store.game import StoredGame

_PROGRESS = ("turn_started", "rolled", "bonus_rolled", "stood")


@command(require_part)
def roll(change: Change, faces: Sequence[int] = (), **guards: int) -> None:
    _play(change, c.Roll(), faces, **guards)


@command(require_part)
def reroll(change: Change, keep: Sequence[int], faces: Sequence[int] = (), **guards: int) -> None:
    _play(change, c.Reroll(tuple(keep)), faces, **guards)


@command(require_part)
def stand(change: Change, target: int | None = None, **guards: int) -> None:
    _play(change, c.Stand(target), (), **guards)


@command(require_part)
def score(
    change: Change, total: int, hits: int = 0, target: int | None = None, **guards: int
) -> None:
    _play(change, c.Score(total, hits, target), (), **guards)


def _play(
    change: Change,
    move: c.TurnCommand,
    faces: Sequence[int],
    seat: int | None = None,
    expected_turn: int | None = None,
) -> None:
    game, state = change.game, change.game.state
    check_possible(state, move)
    check_faces_fit(state, move, faces)
    check_not_over(state)
    if expected_turn is not None and (state.turn is None or state.turn.number != expected_turn):
        raise Refusal(
            "stale_turn",
            "The game is not in turn %(number)s. Read it again before you act.",
            number=expected_turn,
        )
    turn = current_turn(state)
    if seat not in (None, turn.seat) or not permissions.may_move(game, change.actor.id, turn.seat):
        raise Refusal(
            "not_your_turn", "It is the turn of seat %(seat)s. Wait for yours.", seat=turn.seat
        )
    change.apply(move, faces)


@command(require_part)
def resign(change: Change, seat: int | None = None) -> None:
    game = change.game
    if seat is None:
        seat = _only_seat(game, change.actor.id)
    # The rules refuse what isn't a seat of this game.
    if seat >= len(game.state.players) or permissions.may_resign(game, change.actor.id, seat):
        change.apply(c.Resign(seat))
    elif _may_call_abandoned(change, seat):
        change.apply(c.Resign(seat, "abandoned"))
    else:
        raise permissions.not_yours()


def _only_seat(game: StoredGame, account_id: int) -> int:
    """With no living seat, any that the account holds: the rules then say why it can't resign."""
    held = [seat for seat in range(len(game.state.players)) if game.holds(account_id, seat)]
    living = [seat for seat in held if game.state.status == "playing" and game.state.lives[seat]]
    if len(living) > 1 or not held:
        raise Refusal(
            "invalid", "You hold no seat, or several. Send the one that resigns.", field="seat"
        )
    return (living or held)[0]


def _may_call_abandoned(change: Change, seat: int) -> bool:
    game = change.game
    living = (other for other, life in enumerate(game.state.lives) if life)
    is_rival = any(game.holds(change.actor.id, other) for other in living)
    if not (is_rival and holds_up_the_game(game.state, seat)):
        return False
    progress = Event.objects.filter(game_id=game.id, type__in=_PROGRESS).order_by("-seq")
    return change.now - progress.values_list("at", flat=True)[0] >= ABANDONED_AFTER
