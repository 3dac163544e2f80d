"""The review of a finished game, with every chance from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import Annotated

from games.shapes.advice import AdviceOption, show_option
from games.store.game import StoredGame
from games.store.load import entries
from games.strategy import analysis
from games.strategy.advice import DECIMALS
from spyn_api.http.memo import remembered

WORST_DECISIONS = 5
PARTS = ("starting_chance", "luck", "choices", "rival_choices", "forfeits", "unrecorded")


@dataclass
class Decision:
    turn: Annotated[int, "The turn's number."]
    seq: Annotated[int, "The event that followed from the choice."]
    exact: Annotated[bool, "False if more than two players were alive."]
    faces: Annotated[Sequence[int], "The six dice before the choice."]
    kept: Annotated[Sequence[int], "The positions kept before the choice."]
    chosen: Annotated[AdviceOption, "What the player did."]
    best: Annotated[AdviceOption, "What would have been best."]
    cost: Annotated[float, "The chance of winning that it gave away."]


@dataclass
class TurnAnalysis:
    number: Annotated[int, "Counts from 1."]
    seat: Annotated[int, "Whose turn it was."]
    exact: Annotated[bool, "False if more than two players were alive in this turn."]
    win_probabilities: Annotated[list[float], "By seat, after the turn."]


@dataclass(kw_only=True)
class PlayerAnalysis:
    """The six parts from `starting_chance` to `unrecorded` add up to `result`."""

    seat: Annotated[int, "The place in the order of play, from 0."]
    player: Annotated[int, "The player's `id`."]
    name: Annotated[str, "The current name."]
    result: Annotated[int, "1 for the winner, 0 for the others."]
    starting_chance: Annotated[float, "From the starting lives and the order of play."]
    luck: Annotated[float, "What the dice gave or took, the rivals' dice too."]
    choices: Annotated[float, "What the player's own mistakes cost; 0 at best."]
    rival_choices: Annotated[float, "What the rivals' mistakes gave."]
    forfeits: Annotated[float, "From anyone's resignation, and moves made by the clock."]
    unrecorded: Annotated[
        float, "From turns entered only as a total, where dice and choices can't be told apart."
    ]
    decisions: Annotated[int, "How often the player had a choice."]
    mistakes: Annotated[int, "How many of those choices were not the best."]
    worst_decisions: Annotated[list[Decision], "The five costliest at most, worst first."]


@dataclass
class Analysis:
    version: Annotated[int, "The version of the game that was analysed."]
    exact: Annotated[bool, "Whether every turn is exact."]
    winner: Annotated[int, "The winner's seat."]
    turns: Annotated[list[TurnAnalysis], "Oldest first."]
    players: Annotated[list[PlayerAnalysis], "By seat."]


def show_analysis(game: StoredGame) -> Analysis:
    assert game.state.winner is not None
    found = remembered(
        ("analysis", game.id, game.version),
        lambda: analysis.analyse(entries(game.id, game.version)),
    )
    turns = [
        TurnAnalysis(
            turn.number, turn.seat, turn.exact, turn.win_probabilities.round(DECIMALS).tolist()
        )
        for turn in found.turns
    ]
    players = [_show_player(game, found, seat) for seat in range(len(game.state.players))]
    return Analysis(
        game.version, all(turn.exact for turn in turns), game.state.winner, turns, players
    )


def _show_player(game: StoredGame, found: analysis.Analysis, seat: int) -> PlayerAnalysis:
    player = game.players[game.state.players[seat]]
    mistakes = [decision for decision in found.decisions[seat] if decision.cost]
    worst = nlargest(WORST_DECISIONS, mistakes, lambda decision: decision.cost)
    return PlayerAnalysis(
        seat=seat,
        player=player.number,
        name=player.name,
        result=int(seat == game.state.winner),
        # Adding 0 turns a rounded -0.0 into 0.0.
        **{part: round(float(getattr(found, part)[seat]), DECIMALS) + 0 for part in PARTS},
        decisions=len(found.decisions[seat]),
        mistakes=len(mistakes),
        worst_decisions=[_show_decision(decision) for decision in worst],
    )


def _show_decision(one: analysis.Decision) -> Decision:
    chosen, best = show_option(one.chosen), show_option(one.best)
    return Decision(one.turn, one.seq, one.exact, one.faces, one.kept, chosen, best, one.cost)
