"""The arithmetic of skill: what a player's own choices cost them in duels."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev

from games.rules import commands as c
from games.rules.evolve import evolve
from games.rules.log import Entry
from games.rules.state import State
from games.strategy import advice, bots
from games.strategy.analysis import analyse
from games.strategy.outlook import outlook

RECENT_DUELS = 50

_Z = NormalDist().inv_cdf(0.975)
# Student's t at 97.5%, for the degrees of freedom at which the series in `_t` is off.
_FIRST_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


@dataclass(frozen=True, slots=True)
class Play:
    """How one seat chose in one duel."""

    giveaway: float
    decisions: int
    hard_decisions: int
    hard_mistakes: int


def review(log: Sequence[Entry]) -> list[Play]:
    """By seat. `log` is the whole log of a finished duel with server dice."""
    analysis = analyse(log)
    decided = {decision.seq for decisions in analysis.decisions for decision in decisions}
    hard, state = set(), State()
    for entry in log:
        if entry.seq in decided and _is_hard(state):
            hard.add(entry.seq)
        state = evolve(state, entry.event)
    plays = []
    for choices, decisions in zip(analysis.choices, analysis.decisions, strict=True):
        costs = [decision.cost for decision in decisions if decision.seq in hard]
        mistakes = sum(cost > 0 for cost in costs)
        plays.append(Play(abs(float(choices)), len(decisions), len(costs), mistakes))
    return plays


def _is_hard(state: State) -> bool:
    """A decision is hard if the `normal` bot's rule of thumb gets it wrong."""
    turn, move = state.turn, bots.choose(state, "normal")
    assert turn is not None
    ahead = outlook(state, turn)
    if isinstance(move, c.Reroll):
        by_rule = advice.reroll_option(ahead, turn.faces, move.keep)
    else:
        by_rule = advice.stand_option(ahead, turn.faces)
    return by_rule.win_probability < advice.options(state, turn)[0].win_probability


def mean_and_margin(giveaways: Sequence[float]) -> tuple[float, float | None]:
    """The margin is half of the mean's 95% interval, which one duel doesn't give."""
    count = len(giveaways)
    margin = _t(count - 1) * stdev(giveaways) / sqrt(count) if count > 1 else None
    return fmean(giveaways), margin


def _t(freedom: int) -> float:
    """By the Cornish-Fisher series, which saves depending on SciPy for one quantile."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _FIRST_T.get(freedom) or sum(term / freedom**n for n, term in enumerate(terms))
