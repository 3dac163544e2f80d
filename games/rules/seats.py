"""Seats that change hands."""

from collections.abc import Iterator

from games.rules import commands as c
from games.rules import events as e
from games.rules.lobby import seat_of
from games.rules.refusal import Refusal
from games.rules.state import State


def open_seat(state: State, command: c.OpenSeat) -> Iterator[e.Event]:
    seat = seat_of(state, command.player)
    if command.open and command.player in state.bots:
        raise bot_stays()
    if command.open != (command.player in state.open):
        yield e.SeatOpened(seat=seat, player=command.player, open=command.open)


def take_seat(state: State, player: int) -> e.SeatTaken:
    seat = seat_of(state, player)
    if player not in state.open:
        raise Refusal(
            "seat_not_open", "That seat is not open. Ask its holder to open it.", field="player"
        )
    return e.SeatTaken(seat=seat, player=player)


def bot_stays() -> Refusal:
    return Refusal("invalid", "A bot's seat can't be taken over. Leave open out.", field="open")
