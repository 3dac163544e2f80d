"""One turn: throw, keep, stand, and the bonus."""

from collections.abc import Iterator
from typing import Literal

from games.rules import attack, house_rules
from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import Dice, throw_free_dice
from games.rules.refusal import Refusal
from games.rules.state import DICE, Positions, State, Turn

Move = Literal["roll", "reroll", "stand", "score"]


def legal_moves(state: State, turn: Turn) -> list[Move]:
    if turn.phase == "decide":
        return ["reroll", "stand"] if len(turn.kept) < DICE - 1 else ["stand"]
    return ["roll", "score"] if turn.phase == "roll" and state.dice == "table" else ["roll"]


def play(
    state: State, turn: Turn, command: c.Roll | c.Reroll | c.Stand | c.Score, dice: Dice
) -> Iterator[e.Event]:
    match command, turn.phase:
        case c.Roll(), "roll":
            yield _throw(state, turn, (), dice)
        case c.Roll(), "bonus":
            yield from _throw_bonus(state, turn, dice)
        case c.Reroll(keep=keep), "decide":
            yield _throw(state, turn, _kept_with(turn, keep), dice)
        case c.Stand(target=target), "decide":
            yield from _stand(state, turn, sum(turn.faces), target, hits=None)
        case c.Score(total=total, hits=hits, target=target), "roll":
            house_rules.check_hits(state.rules, total, hits)
            yield from _stand(state, turn, total, target, hits)
        case _, "roll":
            raise Refusal("wrong_phase", "The dice haven't been thrown yet. Send roll first.")
        case _, "decide":
            raise Refusal("wrong_phase", "The dice have been thrown. Send reroll or stand.")
        case _:
            raise Refusal("wrong_phase", "The bonus dice are to be thrown. Send roll.")


def _throw(state: State, turn: Turn, kept: Positions, dice: Dice) -> e.Rolled:
    faces = throw_free_dice(dice, turn.faces, kept)
    return e.Rolled(seat=turn.seat, player=state.players[turn.seat], faces=faces, kept=kept)


def _kept_with(turn: Turn, keep: Positions) -> Positions:
    """Kept dice stay kept; each reroll keeps one more at least, and leaves one free at least."""
    kept = tuple(sorted({*turn.kept, *keep}))
    if len(kept) == DICE:
        raise Refusal(
            "keep_leaves_nothing",
            "With the dice already kept, that leaves none to throw. Keep fewer, or stand.",
            field="keep",
        )
    if kept == turn.kept:
        raise Refusal(
            "keep_adds_nothing",
            "Those dice are already kept. Keep at least one more, or stand.",
            field="keep",
        )
    return kept


def _stand(
    state: State, turn: Turn, total: int, named: int | None, hits: int | None
) -> Iterator[e.Event]:
    target = attack.aim(state, turn.seat, total, named)
    hit_face = house_rules.hit_face(state.rules, total)
    yield e.Stood(
        seat=turn.seat,
        player=state.players[turn.seat],
        total=total,
        target=target,
        hit_face=hit_face,
        hits=hits,
    )
    if hit_face is None or hits is not None:
        yield from attack.settle(state, turn.seat, total, hits or 0, target)


def _throw_bonus(state: State, turn: Turn, dice: Dice) -> Iterator[e.Event]:
    assert turn.stood_on is not None
    kept = turn.kept
    faces = throw_free_dice(dice, turn.faces, kept)
    new_hits = faces.count(turn.hit_face) - len(kept)
    hits = turn.hits + new_hits
    house_rules.check_hits(state.rules, turn.stood_on, hits)
    player = state.players[turn.seat]
    yield e.BonusRolled(seat=turn.seat, player=player, faces=faces, kept=kept, hits=hits)
    if not house_rules.bonus_goes_on(state.rules, new_hits):
        yield from attack.settle(state, turn.seat, turn.stood_on, hits, turn.target)
