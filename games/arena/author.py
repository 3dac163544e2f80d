"""An author's strategy: loading it, what it is shown, and what it may answer."""

import runpy
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from games.rules import commands as c
from games.rules.refusal import Refusal
from games.rules.state import DICE, State, Turn
from games.shapes.game import show_turn

Strategy = Callable[[dict[str, Any]], object]

_MOVES = 'Return {"action": "reroll", "keep": [0, 2]} or {"action": "stand"}.'


class StrategyError(Exception):
    """What is wrong with a strategy, in words for its author."""


class _Reroll(msgspec.Struct, tag="reroll", tag_field="action", forbid_unknown_fields=True):
    keep: tuple[Annotated[int, msgspec.Meta(ge=0, lt=DICE)], ...]


class _Stand(msgspec.Struct, tag="stand", tag_field="action", forbid_unknown_fields=True):
    target: int | None = None


_Move = _Reroll | _Stand


def load(name: str) -> Strategy:
    """`name` is `FILE:FUNCTION`. The file may import its neighbours, as a script can."""
    file, _, function = name.rpartition(":")
    if not file or not function.isidentifier():
        raise StrategyError(f"{name} is not FILE:FUNCTION, as in my_bot.py:decide.")
    if not (path := Path(file).expanduser()).is_file():
        raise StrategyError(f"There is no file {file}.")
    sys.path.insert(0, str(path.resolve().parent))
    try:
        found = runpy.run_path(str(path)).get(function)
    except (Exception, SystemExit) as error:
        raise StrategyError(f"{file} failed to load.\n{_traceback(error)}") from error
    if not callable(found):
        raise StrategyError(f"{file} has no function {function}.")
    strategy: Strategy = found
    return strategy


def view(state: State, turn: Turn) -> dict[str, Any]:
    """The fields of the API's game that bear on play, as the player in turn would get them."""
    players = [
        {
            "seat": seat,
            "life": life,
            "starting_life": state.starting_lives[seat],
            "alive": life > 0,
            "damage_dealt": state.dealt.get(seat, 0),
            "mine": seat == turn.seat,
        }
        for seat, life in enumerate(state.lives)
    ]
    game = {"rules": state.rules, "players": players, "turn": show_turn(state, turn)}
    shown: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(game))
    return shown


def ask(strategy: Strategy, state: State, turn: Turn) -> object:
    try:
        return strategy(view(state, turn))
    except (Exception, SystemExit) as error:
        raise StrategyError(f"The strategy failed.\n{_traceback(error)}") from error


def read_move(answer: object) -> c.Reroll | c.Stand:
    try:
        move = msgspec.convert(msgspec.to_builtins(answer, enc_hook=_plain), _Move)
    except (msgspec.ValidationError, TypeError, RecursionError) as error:
        raise Refusal("invalid", "%(fault)s. %(moves)s", fault=error, moves=_MOVES) from error
    if isinstance(move, _Stand):
        return c.Stand(move.target)
    if len(set(move.keep)) < len(move.keep):
        raise Refusal("invalid", "Send each position once. These are positions, not faces.")
    if not move.keep:
        raise Refusal("invalid", "Keep at least one die, or stand.")
    return c.Reroll(move.keep)


def _plain(value: object) -> object:
    """A strategy that reckons with NumPy answers with its numbers."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"It holds a {type(value).__name__}")


def _traceback(error: BaseException) -> str:
    """Only the author's part of it."""
    report = traceback.TracebackException.from_exception(error)
    ours = (__file__, "<frozen runpy>")
    report.stack[:] = [frame for frame in report.stack if frame.filename not in ours]
    return "".join(report.format()).rstrip()
