"""The three bots. Each is a function of the position alone, so a restart changes nothing."""

from games.rules import attack
from games.rules import commands as c
from games.rules.options import BotLevel
from games.rules.state import DICE, THRESHOLD, State, Turn
from games.strategy.advice import Option, best_decision, free_dice
from games.strategy.outlook import outlook

Move = c.Roll | c.Reroll | c.Stand


def choose(state: State, level: BotLevel) -> Move:
    """The next move of the seat in turn. The state holds no unrevealed seed."""
    turn = state.turn
    assert turn is not None
    if turn.phase != "decide":
        return c.Roll()
    return {"easy": _easy, "normal": _normal, "perfect": _perfect}[level](state, turn)


def _easy(state: State, turn: Turn) -> Move:
    """Is content with fours, and picks on the weakest."""
    rivals = attack.targets(state, turn.seat)
    return _reroll_below(turn, 4) or c.Stand(min(rivals, key=state.lives.__getitem__, default=None))


def _normal(state: State, turn: Turn) -> Move:
    """Holds out for sixes at first, never risks a total that is safe, and hits the strongest."""
    good = 6 if len(turn.kept) < 2 else 5
    reroll = _reroll_below(turn, good) if sum(turn.faces) < THRESHOLD else None
    rivals = attack.targets(state, turn.seat)
    return reroll or c.Stand(max(rivals, key=state.lives.__getitem__, default=None))


def _perfect(state: State, turn: Turn) -> Move:
    return following(best_decision(outlook(state, turn), turn))


def following(option: Option) -> c.Reroll | c.Stand:
    return c.Reroll(option.keep) if option.keep else c.Stand(option.target)


def _reroll_below(turn: Turn, good: int) -> c.Reroll | None:
    """Keeps the highest free die and every good one, if that leaves any to throw."""
    highest, *others = free_dice(turn)
    keep = (*turn.kept, highest, *(at for at in others if turn.faces[at] >= good))
    return c.Reroll(keep) if len(keep) < DICE else None
