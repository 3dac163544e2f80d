"""Advice, with every chance from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from games.rules.engine import current_turn
from games.rules.state import State
from games.strategy import advice


@dataclass
class AdviceOption:
    action: Annotated[
        Literal["roll", "reroll", "stand"],
        "`roll`, `reroll` or `stand`: the last segment of its path.",
    ]
    keep: Annotated[
        Sequence[int] | None, "For `reroll`, the positions to send, those kept already included."
    ]
    target: Annotated[int | None, "For `stand`, the seat to attack; null if there is no choice."]
    win_probability: Annotated[float, "From 0 to 1, with the best play from then on."]


@dataclass
class Advice:
    seat: Annotated[int, "The seat in turn, whose chances these are."]
    exact: Annotated[
        bool, "True with two players alive; with more, the chances are close or estimated."
    ]
    win_probability: Annotated[float, "That of the best option."]
    options: Annotated[
        list[AdviceOption], "Best first. Choices that keep the same faces are one option."
    ]


@dataclass
class GameAdvice(Advice):
    version: Annotated[int, "The game's version, to send as `expected_version`."]


def show_advice(state: State) -> Advice:
    turn = current_turn(state)
    options = [show_option(option) for option in advice.options(state, turn)]
    return Advice(turn.seat, advice.is_exact(state), options[0].win_probability, options)


def show_option(option: advice.Option) -> AdviceOption:
    return AdviceOption(option.action, option.keep, option.target, option.win_probability)
