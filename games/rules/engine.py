"""The one door to the rules: a command in, events or a refusal out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import reduce

from games.rules import commands as c
from games.rules import events as e
from games.rules import lobby, resign, schedule, seats, turn, undo
from games.rules.dice import Dice
from games.rules.evolve import evolve
from games.rules.options import check_options
from games.rules.refusal import Refusal
from games.rules.state import State, Turn


def decide(state: State, command: c.Command, dice: Dice, now: datetime) -> list[e.Event]:
    check_possible(state, command)
    events = list(_direct_events(state, command, dice))
    may_end_a_turn = isinstance(command, c.Start | c.TurnCommand | c.Resign)
    if may_end_a_turn and not isinstance(events[-1], e.Rolled):
        events += _what_follows(reduce(evolve, events, state), dice, now)
    return events


def check_possible(state: State, command: c.Command) -> None:
    """Refuses what this game could not take at any moment."""
    match command, state.dice:
        case c.Configure(options=options), _:
            check_options(options, state.dice)
        case c.SetScorers(scorers=scorers), _:
            check_options(replace(state.options, scorers=scorers), state.dice)
        case c.Join(bot=str(), open=True), _:
            raise seats.bot_stays()
        case c.Score() | c.Undo(), "server":
            raise Refusal(
                "table_dice_only",
                "The server rolls in this game, so it has no score or undo. "
                "Use roll, reroll and stand.",
            )
        case c.Start(lives=tuple()), "server":
            raise Refusal(
                "table_dice_only", "The server rolls the lives. Leave lives out.", field="lives"
            )
        case c.EnterLife(), "server":
            raise Refusal(
                "table_dice_only", "The server rolls the lives. Leave life out.", field="life"
            )
        case c.Start(lives=None), "table":
            raise Refusal(
                "lives_required",
                "Roll six dice for each player, and send the totals by seat as lives.",
                field="lives",
            )
        case c.Seed(), "table":
            raise Refusal(
                "server_dice_only",
                "Real dice take no seed. Leave client_seed out.",
                field="client_seed",
            )
        case c.Join(bot=str()), "table":
            raise Refusal(
                "server_dice_only", "Bots play with server dice only. Send a name.", field="bot"
            )


def check_faces_fit(state: State, command: c.Command, faces: Sequence[int]) -> None:
    """A table enters the faces of each throw; the server takes none."""
    if faces and state.dice == "server":
        raise Refusal(
            "table_dice_only", "The server rolls in this game. Leave faces out.", field="faces"
        )
    if not faces and state.dice == "table" and isinstance(command, c.Roll | c.Reroll):
        raise Refusal(
            "faces_required",
            "This game uses real dice. Throw them, and send what they show as faces.",
            field="faces",
        )


def check_not_over(state: State) -> None:
    if state.status == "finished":
        raise Refusal("game_over", "This game is over. Ask for a rematch to play again.")
    if state.status == "cancelled":
        raise Refusal("game_over", "This game was cancelled. Create a new one to play again.")


def check_waiting(state: State) -> None:
    check_not_over(state)
    if state.status != "waiting":
        raise Refusal(
            "wrong_phase", "The game has started. Seats, options and seeds can change in a rematch."
        )


def check_finished(state: State) -> None:
    if state.status == "cancelled":
        check_not_over(state)
    if state.status != "finished":
        raise Refusal("wrong_phase", "This game has no winner yet. Play it to its end first.")


def current_turn(state: State) -> Turn:
    check_not_over(state)
    if state.turn is None:
        raise Refusal("wrong_phase", "The game hasn't started. The host sends start first.")
    return state.turn


def _direct_events(state: State, command: c.Command, dice: Dice) -> Iterable[e.Event]:
    match command:
        case c.Roll() | c.Reroll() | c.Stand() | c.Score():
            return turn.play(state, current_turn(state), command, dice)
        case c.Resign():
            return resign.resign(state, current_turn(state), command)
        case c.TimeOut():
            return resign.time_out(state, current_turn(state))
        case c.Create():
            return [lobby.create(command)]
        case c.Unlist() | c.Rename() | c.Retitle() | c.ChangeHost():
            return _note(state, command)
        case c.SetScorers(scorers=scorers):
            check_not_over(state)
            return lobby.configure(state, replace(state.options, scorers=scorers))
        case c.OpenSeat():
            check_not_over(state)
            return seats.open_seat(state, command)
        case c.TakeSeat(player=player):
            check_not_over(state)
            return [seats.take_seat(state, player)]
        case c.Cancel(reason=reason):
            _check_can_be_cancelled(state)
            return [e.Cancelled(reason=reason, server_seed=dice.reveal())]
        case c.Undo(point=point):
            if state.status == "cancelled":
                check_not_over(state)
            return [undo.undo(point)]
        case c.Rematch(game=game):
            check_finished(state)
            return [e.Rematched(game=game)]
    check_waiting(state)
    return _in_lobby(state, command, dice)


def _check_can_be_cancelled(state: State) -> None:
    if state.status == "finished" and state.dice == "table":
        raise Refusal("game_over", "This game is over. To cancel it, first undo its last move.")
    if state.status == "finished":
        raise Refusal("game_over", "This game is over, and its result stands.")
    check_not_over(state)


def _note(state: State, command: c.Note) -> Iterable[e.Event]:
    match command:
        case c.Unlist():
            return lobby.configure(state, replace(state.options, listed=False))
        case c.Rename(player=player):
            seat = state.players.index(player) if player in state.players else None
            return [e.Renamed(seat=seat, player=player)]
        case c.Retitle():
            return [e.Retitled()]
        case c.ChangeHost(player=player):
            return [e.HostChanged(seat=player and lobby.seat_of(state, player), player=player)]


def _in_lobby(state: State, command: c.LobbyCommand, dice: Dice) -> Iterable[e.Event]:
    match command:
        case c.Configure(options=options):
            return lobby.configure(state, options, command.agreed)
        case c.Ready(player=player):
            return lobby.ready(state, player)
        case c.Join():
            return [lobby.join(state, command)]
        case c.Leave(player=player):
            return [e.Left(seat=lobby.seat_of(state, player), player=player)]
        case c.MoveSeat():
            return lobby.move_seat(state, command)
        case c.EnterLife():
            return lobby.enter_life(state, command)
        case c.Seed(client_seed=client_seed):
            return [e.Seeded(client_seed=client_seed)]
        case c.Start():
            return [lobby.start(state, command, dice)]


def _what_follows(state: State, dice: Dice, now: datetime) -> Iterator[e.Event]:
    """The last one alive wins; otherwise an ended turn passes to the next living seat."""
    if state.living_count == 1:
        seat = next(seat for seat, life in enumerate(state.lives) if life)
        player = state.players[seat]
        yield e.Finished(seat=seat, player=player, winner=seat, server_seed=dice.reveal())
    elif state.turn is None:
        yield _turn_started(state, 1, state.first_seat or 0, now)
    elif state.turn.phase == "settled" or not state.lives[state.turn.seat]:
        seat = next(state.living_after(state.turn.seat))
        yield _turn_started(state, state.turn.number + 1, seat, now)


def _turn_started(state: State, number: int, seat: int, now: datetime) -> e.TurnStarted:
    deadline = schedule.deadline(state, seat, now)
    return e.TurnStarted(seat=seat, player=state.players[seat], number=number, deadline=deadline)
