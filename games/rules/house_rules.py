"""The three optional rules: hit faces, bonus chaining and overflow carry."""

from collections.abc import Iterator

from games.rules.options import Rules
from games.rules.refusal import Refusal
from games.rules.state import DICE, THRESHOLD, State

# The most hits that a table game may enter for a turn. Real dice never come near it.
MAX_HITS = 100


def hit_face(rules: Rules, total: int) -> int | None:
    """Hit faces: an excess of N makes N the face to roll for in a bonus throw."""
    return total - THRESHOLD if rules.hit_faces and total > THRESHOLD else None


def damage_with_hits(excess: int, hits: int) -> int:
    return excess * (1 + hits)


def bonus_goes_on(rules: Rules, new_hits: int) -> bool:
    """Bonus chaining: throw again for as long as a throw hits."""
    return rules.bonus_chaining and new_hits > 0


def victims(state: State, attacker: int, target: int) -> Iterator[int]:
    """Overflow carry: what the target can't absorb goes on round the table."""
    yield target
    if state.rules.overflow_carry:
        yield from rivals_after(state, attacker, target)


def rivals_after(state: State, attacker: int, target: int) -> Iterator[int]:
    return (seat for seat in state.living_after(target) if seat != attacker)


def check_hits(rules: Rules, total: int, hits: int) -> None:
    """Refuses a number of hits that no bonus throw could have given."""
    if hits and not hit_face(rules, total):
        raise Refusal(
            "no_bonus_throw",
            "Hits come from a bonus throw, which takes hit_faces and a total above 30. "
            "Leave hits out.",
            field="hits",
        )
    if hits > DICE and not rules.bonus_chaining:
        raise Refusal(
            "too_many_hits",
            "Without bonus_chaining six dice give six hits at most. Count them again.",
            field="hits",
        )
    if hits > MAX_HITS:
        raise Refusal(
            "too_many_hits",
            "A turn can't have more than %(limit)s hits. Count them again.",
            field="hits",
            limit=MAX_HITS,
        )
