"""What can be asked of a game. The rules answer with events, or refuse."""

from dataclasses import dataclass

from games.rules.events import CancelReason, ResignReason
from games.rules.options import BotLevel, DiceKind, Options, Scorers
from games.rules.state import Positions
from games.rules.undo import UndoPoint


@dataclass(frozen=True)
class Create:
    dice: DiceKind
    options: Options
    commitment: str | None


@dataclass(frozen=True)
class Configure:
    options: Options
    agreed: frozenset[int] = frozenset()  # the players who stay ready under new terms


@dataclass(frozen=True)
class SetScorers:
    """The one option that can change in play."""

    scorers: Scorers


@dataclass(frozen=True)
class Retitle:
    pass


@dataclass(frozen=True)
class ChangeHost:
    player: int | None  # one of the new host's, if they have any


@dataclass(frozen=True)
class Unlist:
    """Takes a game off the lobby, whatever its status."""


@dataclass(frozen=True)
class Join:
    player: int
    bot: BotLevel | None = None
    ready: bool = False
    open: bool = False


@dataclass(frozen=True)
class OpenSeat:
    player: int
    open: bool = True


@dataclass(frozen=True)
class TakeSeat:
    player: int


@dataclass(frozen=True)
class Ready:
    player: int


@dataclass(frozen=True)
class Leave:
    player: int


@dataclass(frozen=True)
class Rename:
    player: int


@dataclass(frozen=True)
class MoveSeat:
    player: int
    seat: int


@dataclass(frozen=True)
class EnterLife:
    player: int
    life: int


@dataclass(frozen=True)
class Seed:
    client_seed: str


@dataclass(frozen=True)
class Start:
    lives: tuple[int, ...] | None = None  # entered at a table; the server rolls its own
    last_opener: int | None = None  # the player who had the first turn of the round before


@dataclass(frozen=True)
class Roll:
    pass


@dataclass(frozen=True)
class Reroll:
    keep: Positions


@dataclass(frozen=True)
class Stand:
    target: int | None = None


@dataclass(frozen=True)
class Score:
    total: int
    hits: int = 0
    target: int | None = None


@dataclass(frozen=True)
class Resign:
    seat: int
    reason: ResignReason = "player"


@dataclass(frozen=True)
class TimeOut:
    """Marks the turn as missed. Unless that resigns the seat, the turn is still to be played."""


@dataclass(frozen=True)
class Undo:
    point: UndoPoint | None


@dataclass(frozen=True)
class Cancel:
    reason: CancelReason = "host"


@dataclass(frozen=True)
class Rematch:
    game: str


LobbyCommand = Configure | Join | Leave | MoveSeat | EnterLife | Seed | Ready | Start
TurnCommand = Roll | Reroll | Stand | Score | TimeOut
# These leave the play as it is, and are taken in any status.
Note = Unlist | Rename | Retitle | ChangeHost
SeatCommand = OpenSeat | TakeSeat
Command = (
    Create
    | LobbyCommand
    | TurnCommand
    | SeatCommand
    | Note
    | SetScorers
    | Resign
    | Undo
    | Cancel
    | Rematch
)
