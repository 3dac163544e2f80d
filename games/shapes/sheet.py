"""What a score sheet says: how each player fared, and each turn that stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from games.rules.log import Times
from games.rules.state import Faces, State, Turn
from games.shapes.labels import labels_for
from games.shapes.turns import turns_after
from games.store.game import StoredGame


@dataclass(slots=True)
class SheetPlayer:
    seat: int
    name: str  # the label
    wins: int
    lives: list[tuple[int, int]]  # (turn, life after it), from the start and at each change
    dealt: int
    place: int | None

    @property
    def starting_life(self) -> int:
        return self.lives[0][1]

    @property
    def life(self) -> int:
        return self.lives[-1][1]

    @property
    def out_in_turn(self) -> int | None:
        return None if self.life else self.lives[-1][0]


@dataclass(frozen=True, slots=True)
class Loss:
    cause: Literal["attack", "self_damage", "resigned"]
    player: SheetPlayer
    amount: int
    life: int


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    player: SheetPlayer
    faces: Faces
    total: int | None  # None in a turn that was cut short, or is still going on
    hits: int
    timed_out: bool
    losses: list[Loss]


@dataclass(frozen=True)
class Sheet:
    state: State
    times: Times
    standings: list[SheetPlayer]  # by seat; empty before the start
    lines: list[Line]

    @property
    def ranking(self) -> list[SheetPlayer]:
        """The living by their life, then the others by their place."""
        return sorted(self.standings, key=lambda s: (-s.life, s.place or 0, s.seat))


def labels_of(game: StoredGame) -> list[str]:
    return labels_for(map(game.shown_name, game.seated()))


def sheet_of(game: StoredGame) -> Sheet:
    state, labels, places = game.state, labels_of(game), game.state.places()
    standings = [
        SheetPlayer(
            seat=seat,
            name=labels[seat],
            wins=game.wins(seat),
            lives=[(0, life)],
            dealt=state.dealt.get(seat, 0),
            place=places.get(seat),
        )
        for seat, life in enumerate(state.starting_lives)
    ]
    lines = [_line(turn, standings) for turn in _turns(game)]
    return Sheet(state, game.times, standings, lines)


def _turns(game: StoredGame) -> list[Turn]:
    """Never past the game in hand. The turn in play counts if someone has resigned in it."""
    state = game.state
    if state.turn is None:
        return turns_after(game) if state.lives else []
    ended = turns_after(game, limit=state.turn.number - 1)
    return [*ended, state.turn] if state.turn.resigned else ended


def _line(turn: Turn, standings: list[SheetPlayer]) -> Line:
    """Also enters the turn in the standings."""
    player, losses = standings[turn.seat], list(_losses(turn, standings))
    for loss in losses:
        loss.player.lives.append((turn.number, loss.life))
    faces = turn.throws[-1].faces if turn.throws else ()
    total = turn.stood_on if turn.phase == "settled" else None
    return Line(turn.number, player, faces, total, turn.hits, turn.timed_out, losses)


def _losses(turn: Turn, standings: list[SheetPlayer]) -> Iterator[Loss]:
    for seat in turn.resigned:
        yield Loss("resigned", standings[seat], standings[seat].life, 0)
    for damage in turn.damage:
        cause: Literal["attack", "self_damage"]
        cause = "self_damage" if damage.seat == turn.seat else "attack"
        yield Loss(cause, standings[damage.seat], damage.amount, damage.life)
