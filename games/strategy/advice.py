"""Each choice of the player in turn, with its chance of winning."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Literal

from games.rules.state import DICE, Faces, Positions, State, Turn
from games.strategy.chances import chances_by_seat
from games.strategy.outlook import Outlook, outlook

# Well above the solver's error, so that choices which are equally good come out equal.
DECIMALS = 10


@dataclass(frozen=True, slots=True)
class Option:
    action: Literal["roll", "reroll", "stand"]
    keep: Positions | None
    target: int | None
    win_probability: float


def is_exact(state: State) -> bool:
    return state.living_count <= 2


def options(state: State, turn: Turn) -> list[Option]:
    """Best first. Of equals, standing comes first, then keeping more dice, then higher ones."""
    if turn.phase != "decide":
        return [Option("roll", None, None, _rounded(_before_throwing(state, turn)))]
    ahead = outlook(state, turn)
    found = [stand_option(ahead, turn.faces)]
    found += (reroll_option(ahead, turn.faces, keep) for keep in _distinct_keeps(turn))
    return sorted(found, key=lambda option: -option.win_probability)


def best_decision(ahead: Outlook, turn: Turn) -> Option:
    """The first of `options` in phase `decide`, without making the others."""
    stand, free = stand_option(ahead, turn.faces), free_dice(turn)
    ways = _ways_to_keep(tuple(turn.faces[at] for at in free))
    if not ways:
        return stand
    held = sum(turn.faces[at] for at in turn.kept)
    chances = [ahead.holding(len(turn.kept) + len(way), held + pips) for way, pips in ways]
    best = _rounded(max(chances))
    if best <= stand.win_probability:
        return stand
    way = next(
        way for (way, _), chance in zip(ways, chances, strict=True) if _rounded(chance) == best
    )
    return Option("reroll", _keep(turn, free, way), None, best)


def reroll_option(ahead: Outlook, faces: Faces, keep: Positions) -> Option:
    return Option("reroll", keep, None, _rounded(ahead.keeping([faces[at] for at in keep])))


def stand_option(ahead: Outlook, faces: Faces, target: int | None = None) -> Option:
    """With the best target, unless another is given."""
    best_target = ahead.best_target(sum(faces))
    if target is None or best_target in (None, target):
        return Option("stand", None, best_target, _rounded(ahead.keeping(faces)))
    return Option("stand", None, target, _rounded(ahead.attacking(sum(faces), target)))


def _before_throwing(state: State, turn: Turn) -> float:
    if turn.stood_on is None or turn.target is None:
        return float(chances_by_seat(state.rules, state.lives, turn.seat)[turn.seat])
    free = DICE - len(turn.kept)
    return outlook(state, turn).attacking(turn.stood_on, turn.target, turn.hits, free)


def _distinct_keeps(turn: Turn) -> Iterator[Positions]:
    """One legal `keep` for each set of faces that could be kept."""
    free = free_dice(turn)
    for way, _ in _ways_to_keep(tuple(turn.faces[at] for at in free)):
        yield _keep(turn, free, way)


def free_dice(turn: Turn) -> list[int]:
    """The positions of the dice that aren't kept, highest face first."""
    faces, kept = turn.faces, turn.kept
    return sorted((at for at in range(DICE) if at not in kept), key=lambda at: -faces[at])


@cache
def _ways_to_keep(faces: Faces) -> list[tuple[Positions, int]]:
    """Each distinct part of these sorted faces, as indexes and a sum. The largest come first."""
    ways: dict[Faces, Positions] = {}
    for count in range(len(faces) - 1, 0, -1):
        for way in combinations(range(len(faces)), count):
            ways.setdefault(tuple(faces[at] for at in way), way)
    return [(way, sum(shown)) for shown, way in ways.items()]


def _keep(turn: Turn, free: list[int], way: Positions) -> Positions:
    return tuple(sorted((*turn.kept, *(free[at] for at in way))))


def _rounded(chance: float) -> float:
    return round(chance, DECIMALS)
