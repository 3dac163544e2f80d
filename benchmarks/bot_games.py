"""Seeded games between bots, through the rules engine and with no server."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import reduce

from msgspec.structs import replace

from games.arena.share import Share
from games.rules import commands as c
from games.rules.dice import FairDice
from games.rules.engine import decide
from games.rules.evolve import evolve
from games.rules.options import BotLevel, Options, Rules
from games.rules.state import State
from games.strategy.bots import choose

NOW = datetime(2026, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Played:
    turn_starts: list[State]
    winner: int


def play(
    rules: Rules, levels: Sequence[BotLevel], seed: str, lives: tuple[int, ...] | None = None
) -> Played:
    """Without `lives`, they are rolled."""

    def after(state: State, command: c.Command) -> State:
        return reduce(evolve, decide(state, command, FairDice(seed.encode(), state), NOW), state)

    players = tuple(range(1, len(levels) + 1))
    waiting = State("table" if lives else "server", Options(rules=rules), players=players)
    # Only a table takes given lives, and only the server counts the dice that it has used.
    state = replace(after(waiting, c.Start(lives)), dice="server")
    turn_starts = []
    while state.turn:
        if state.turn.phase == "roll":
            turn_starts.append(state)
        state = after(state, choose(state, levels[state.turn.seat]))
    assert state.winner is not None
    return Played(turn_starts, state.winner)


def one_among(rules: Rules, one: BotLevel, others: Sequence[BotLevel], games: int) -> Share:
    """How often `one` wins, taking each seat in turn."""
    wins = 0
    for game in range(games):
        seat = game % (len(others) + 1)
        levels = [*others[:seat], one, *others[seat:]]
        wins += play(rules, levels, f"{one} {' '.join(others)} {game}").winner == seat
    return Share(wins, games)


def opener_wins(rules: Rules, lives: tuple[int, int], games: int) -> Share:
    """With best play on both sides."""
    played = (play(rules, ["perfect", "perfect"], f"duel {game}", lives) for game in range(games))
    return Share(sum(game.winner == 0 for game in played), games)


def rules_name(rules: Rules) -> str:
    names = [name for name, value in vars(rules).items() if value is True]
    return ", ".join(["choose"] * (rules.targeting == "choose") + names) or "plain"
