"""What has happened in a game. Events record outcomes, so replaying them needs no dice.

The text beside each field is its description in the API's schema. A field whose default is None
is left out of the log while it is None.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from games.rules.options import BotLevel, DiceKind, Options
from games.rules.state import Faces, Positions, Turn

ResignReason = Literal["player", "clock", "abandoned", "moderator"]
CancelReason = Literal["host", "moderator", "expired", "no_show", "log_full"]

_Seed = Annotated[str | None, "The server's seed, now revealed; null in a table game."]
_Faces = Annotated[Faces, "All six dice."]
_Kept = Annotated[Positions, "The positions not thrown."]
_Order = Annotated[tuple[int, ...], "The players' ids, by seat."]


@dataclass(frozen=True, kw_only=True)
class Event:
    seat: int | None = None
    player: int | None = None


@dataclass(frozen=True, kw_only=True)
class SeatEvent(Event):
    seat: int
    player: int


@dataclass(frozen=True, kw_only=True)
class Created(Options, Event):
    """The game was created."""

    dice: Annotated[DiceKind, "`server` or `table`."]
    rules_version: Annotated[int, "The version of the rules."]
    commitment: Annotated[str | None, "The SHA-256 of the server's seed; null in a table game."]


@dataclass(frozen=True, kw_only=True)
class Configured(Options, Event):
    """The options changed."""

    unready: Annotated[tuple[int, ...] | None, "The ids of those who must get ready again."] = None


@dataclass(frozen=True, kw_only=True)
class Retitled(Event):
    """The title changed. Read it from the game."""


@dataclass(frozen=True, kw_only=True)
class HostChanged(Event):
    """The game has a new host: the holder of `player`, or an account with no seat."""


@dataclass(frozen=True, kw_only=True)
class Joined(SeatEvent):
    """A player sat down."""

    bot: Annotated[BotLevel | None, "The bot's strength; null for a person."]
    ready: Annotated[bool | None, "True if the player is ready from the outset."] = None
    open: Annotated[bool | None, "Whether another account may take the seat."] = None


@dataclass(frozen=True, kw_only=True)
class Left(SeatEvent):
    """A player left the waiting game."""


@dataclass(frozen=True, kw_only=True)
class Renamed(Event):
    """A player's name changed."""

    player: int


@dataclass(frozen=True, kw_only=True)
class Reordered(Event):
    """A player was moved to another seat."""

    players: _Order


@dataclass(frozen=True, kw_only=True)
class SeatOpened(SeatEvent):
    """A seat was opened, or closed again."""

    open: Annotated[bool, "Whether another account may take the seat."]


@dataclass(frozen=True, kw_only=True)
class SeatTaken(SeatEvent):
    """Another account took over an open seat."""


@dataclass(frozen=True, kw_only=True)
class Readied(SeatEvent):
    """A player agreed to play."""


@dataclass(frozen=True, kw_only=True)
class LifeEntered(SeatEvent):
    """A player's starting life was entered, for whoever starts the table game."""

    life: Annotated[int, "What the player's six dice showed."]


@dataclass(frozen=True, kw_only=True)
class Seeded(Event):
    """An account gave its share in the dice."""

    client_seed: Annotated[str, "This seed alone."]


@dataclass(frozen=True, kw_only=True)
class Started(Event):
    """The game began."""

    players: _Order
    lives: Annotated[tuple[int, ...], "By seat."]
    first_seat: Annotated[int, "Who has the first turn."]
    client_seed: Annotated[str | None, "All the seeds; null in a table game."]
    life_faces: Annotated[tuple[Faces, ...] | None, "With server dice, six faces a seat."] = None


@dataclass(frozen=True, kw_only=True)
class TurnStarted(SeatEvent):
    """A turn began."""

    number: Annotated[int, "Counts from 1."]
    deadline: Annotated[datetime | None, "When the server plays it out; null with no clock."]


@dataclass(frozen=True, kw_only=True)
class Rolled(SeatEvent):
    """The dice were thrown."""

    faces: _Faces
    kept: _Kept


@dataclass(frozen=True, kw_only=True)
class BonusRolled(SeatEvent):
    """The bonus dice were thrown."""

    faces: _Faces
    kept: _Kept
    hits: Annotated[int, "The hits so far."]


@dataclass(frozen=True, kw_only=True)
class Stood(SeatEvent):
    """A player stood on a total."""

    total: Annotated[int, "What the six dice showed."]
    target: Annotated[int | None, "The seat attacked; null up to 30."]
    hit_face: Annotated[int | None, "The face to throw for; null with no bonus."]
    hits: Annotated[int | None, "Only when the whole turn was scored at once."] = None


@dataclass(frozen=True, kw_only=True)
class Damaged(SeatEvent):
    """A player lost life."""

    amount: Annotated[int, "The life really lost."]
    life: Annotated[int, "What is left."]
    by: Annotated[int, "The attacker's seat, or the seat itself."]


@dataclass(frozen=True, kw_only=True)
class Resigned(SeatEvent):
    """A player gave up, or was made to."""

    reason: Annotated[ResignReason, "`player`, `clock`, `abandoned` or `moderator`."]
    new_target: Annotated[
        int | None, "Who replaces this seat as the target of a pending bonus."
    ] = None


@dataclass(frozen=True, kw_only=True)
class Eliminated(SeatEvent):
    """A player is out."""


@dataclass(frozen=True, kw_only=True)
class TimedOut(SeatEvent):
    """A turn's clock ran out."""


@dataclass(frozen=True, kw_only=True)
class Finished(Event):
    """One player is left."""

    winner: Annotated[int, "The winner's seat."]
    server_seed: _Seed


@dataclass(frozen=True, kw_only=True)
class Cancelled(Event):
    """The game ended with no winner."""

    reason: Annotated[CancelReason, "`host`, `moderator`, `expired`, `no_show` or `log_full`."]
    server_seed: _Seed


@dataclass(frozen=True, slots=True)
class Life:
    """A life that an undo gave back."""

    seat: Annotated[int, "Whose life it is."]
    life: Annotated[int, "The life that the seat has again."]


@dataclass(frozen=True, kw_only=True)
class Undone(Event):
    """A move of a table game was withdrawn."""

    undoes: Annotated[tuple[int, ...], "The `seq`s withdrawn."]
    restored_lives: Annotated[tuple[Life, ...], "The lives given back."]
    restored_turn: Annotated[Turn | None, "The turn gone back to; null if the game waits again."]


@dataclass(frozen=True, kw_only=True)
class Rematched(Event):
    """The next round was created."""

    game: Annotated[str, "The new game's id."]
