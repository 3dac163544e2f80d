from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from games import models
from games.formats import snapshots
from games.rules import state
from games.store.game import StoredGame


@dataclass
class Turn:
    """A turn that has ended."""

    number: Annotated[int, "Counts from 1."]
    seat: Annotated[int, "Whose turn it was."]
    throws: Annotated[Sequence[state.Throw], "Empty if only the total was entered."]
    bonus_throws: Annotated[Sequence[state.Throw], "Empty unless the turn earned a bonus."]
    total: Annotated[int | None, "Null in a turn that was cut short."]
    target: Annotated[int | None, "The seat attacked; null if there was no attack."]
    hits: Annotated[int, "The hits of all bonus throws."]
    damage: Annotated[Sequence[state.Damage], "The life lost, in order."]
    resigned: Annotated[Sequence[int], "The seats that resigned during this turn."]
    timed_out: Annotated[bool, "Whether the turn's clock ran out."]


def turns_after(game: StoredGame, after: int = 0, limit: int | None = None) -> list[state.Turn]:
    rows = models.Turn.objects.filter(game_id=game.id, number__gt=after).order_by("number")
    return [snapshots.load_turn(text) for text in rows.values_list("snapshot", flat=True)[:limit]]


def show_turn(turn: state.Turn) -> Turn:
    return Turn(
        number=turn.number,
        seat=turn.seat,
        throws=turn.throws,
        bonus_throws=turn.bonus_throws,
        total=turn.stood_on if turn.phase == "settled" else None,
        target=turn.target,
        hits=turn.hits,
        damage=turn.damage,
        resigned=turn.resigned,
        timed_out=turn.timed_out,
    )
