"""A game at one moment, as an immutable value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Annotated, Literal

from msgspec import Struct, field

from games.rules.options import BotLevel, DiceKind, Options, Rules

DICE = 6
SIDES = 6
THRESHOLD = 30
MIN_TOTAL = DICE
MAX_TOTAL = DICE * SIDES

Faces = tuple[int, ...]
Positions = tuple[int, ...]
Status = Literal["waiting", "playing", "finished", "cancelled"]
# `settled` lasts only from a turn's outcome to the next event, so no stored game is ever in it.
Phase = Literal["roll", "decide", "bonus", "settled"]


@dataclass(frozen=True, slots=True)
class Throw:
    """The dice after one throw."""

    faces: Annotated[Faces, "All six."]
    kept: Annotated[Positions, "The positions that weren't thrown."]


@dataclass(frozen=True, slots=True)
class Damage:
    """One seat's loss of life."""

    seat: Annotated[int, "Who lost it."]
    amount: Annotated[int, "The life really lost."]
    life: Annotated[int, "What is left."]


class Turn(Struct, frozen=True):
    """All that has happened in one turn so far."""

    number: Annotated[int, "Counts from 1."]
    seat: Annotated[int, "Whose turn it is."]
    deadline: Annotated[datetime | None, "When the server plays it out; null with no clock."] = None
    phase: Annotated[Phase, "`roll`, `decide` or `bonus`."] = "roll"
    throws: Annotated[tuple[Throw, ...], "Empty if only the total was entered."] = ()
    stood_on: Annotated[int | None, "In `bonus`, the total stood on."] = None
    target: Annotated[int | None, "The seat attacked; null if there was no attack."] = None
    hit_face: Annotated[int | None, "In `bonus`, the face that hits."] = None
    bonus_throws: Annotated[tuple[Throw, ...], "Empty unless the turn earned a bonus."] = ()
    hits: Annotated[int, "The hits of all bonus throws."] = 0
    damage: Annotated[tuple[Damage, ...], "The life lost, in order."] = ()
    resigned: Annotated[tuple[int, ...], "The seats that resigned during this turn."] = ()
    timed_out: Annotated[bool, "Whether the turn's clock ran out."] = False

    @property
    def faces(self) -> Faces:
        """The dice on the table."""
        throws = self.bonus_throws if self.phase == "bonus" else self.throws
        return throws[-1].faces if throws else ()

    @property
    def kept(self) -> Positions:
        """The dice that the next throw leaves alone."""
        if self.phase != "bonus":
            return self.throws[-1].kept if self.throws else ()
        hit = tuple(at for at, face in enumerate(self.faces) if face == self.hit_face)
        return hit if len(hit) < DICE else ()

    @property
    def total(self) -> int | None:
        if self.stood_on is None and self.throws:
            return sum(self.throws[-1].faces)
        return self.stood_on


class State(Struct, frozen=True):
    """A struct, since each event copies it and each move encodes it."""

    dice: DiceKind = "server"
    options: Options = field(default_factory=Options)
    status: Status = "waiting"
    players: tuple[int, ...] = ()  # ids by seat
    bots: Mapping[int, BotLevel] = field(default_factory=dict)  # by player id
    starting_lives: tuple[int, ...] = ()
    lives: tuple[int, ...] = ()
    first_seat: int | None = None
    turn: Turn | None = None
    winner: int | None = None
    timeouts: Mapping[int, int] = field(default_factory=dict)  # turns missed in a row, by seat
    commitment: str | None = None
    client_seeds: tuple[str, ...] = ()
    dice_used: int = 0
    server_seed: str | None = None  # only once it is revealed
    ready: frozenset[int] = frozenset()  # the ids of the people who have agreed to play
    open: frozenset[int] = frozenset()  # the ids of the players whom another account may take over
    out: tuple[int, ...] = ()  # seats, in the order that they went out
    resigned: tuple[int, ...] = ()  # those of them that resigned
    dealt: Mapping[int, int] = field(default_factory=dict)  # life taken from rivals, by seat
    entered_lives: Mapping[int, int] = field(default_factory=dict)  # by player id, until the start

    @property
    def rules(self) -> Rules:
        return self.options.rules

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def client_seed(self) -> str:
        return ":".join(self.client_seeds)

    @property
    def living_count(self) -> int:
        return len(self.lives) - self.lives.count(0)

    def is_ready(self, player: int) -> bool:
        return player in self.ready or player in self.bots

    def places(self) -> dict[int, int]:
        """By seat. Whoever goes out takes the last place still free, and the winner the first."""
        places = {seat: len(self.lives) - before for before, seat in enumerate(self.out)}
        return places if self.winner is None else places | {self.winner: 1}

    def bot_at(self, seat: int) -> BotLevel | None:
        return self.bots.get(self.players[seat])

    def living_after(self, seat: int) -> Iterator[int]:
        """The other living seats, going round the table from this one."""
        others = chain(range(seat + 1, len(self.lives)), range(seat))
        return (other for other in others if self.lives[other])
