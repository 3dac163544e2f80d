"""One change to one locked game: decide, append the events, update the projections, notify."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from games.formats.events import dump_details, type_name
from games.play import permissions, projections
from games.play.announce import announce
from games.rules import commands as c
from games.rules import schedule
from games.rules.dice import Dice, FairDice, TableDice
from games.rules.engine import decide
from games.rules.events import Event
from games.rules.log import Replay
from games.rules.refusal import Refusal
from games.store import sql
from games.store.game import EventRow, StoredGame
from games.store.load import load_game
from spyn_api.db.sql import Statement, run
from spyn_api.db.transaction import write_transaction


class Change:
    """The commands applied to it become one move in the log. `game` is always up to date."""

    def __init__(self, game: StoredGame, account_id: int | None = None, *, moderated: bool = False):
        self.game = game
        self.account_id = account_id
        self.now = timezone.now()
        self.rows: list[EventRow] = []
        self._before = game.state
        self._events: list[Event] = []
        self._replay = Replay(game.state, game.version)
        self._log_is_closed = permissions.log_is_full(game) and not moderated

    def apply(self, command: c.Command, faces: Sequence[int] = ()) -> None:
        events = decide(self.game.state, command, self._dice(faces), self.now)
        if events and self._log_is_closed and not isinstance(command, c.Cancel | c.Resign):
            raise Refusal("log_full", "This game's log is at its limit. Resign or cancel it.")
        for event in events:
            self._replay.add(event)
        self.game.state = self._replay.state
        self._events += events

    def adopt(self, replay: Replay, rows: Sequence[EventRow]) -> None:
        """Gives a new game a whole log that has been replayed through the rules."""
        self._replay, self.rows = replay, list(rows)
        self.game.state = replay.state

    def statements(self) -> list[Statement]:
        """Closes the move. What it returns must run before the transaction ends."""
        game = self.game
        if self._events:
            move = game.version + 1
            self.rows = [
                event_row(seq, move, self.now, e) for seq, e in enumerate(self._events, move)
            ]
            self._replay.end_move(self._before, self._events)
        if not self.rows:
            return []
        # Or renaming again and again would keep a lobby open, or a bot from moving, for ever.
        same_wait = (self._before.status, self._before.turn) == (game.state.status, game.state.turn)
        if not (game.version and same_wait):
            game.due_at = schedule.due_at(game.state, self.now)
        game.version = self._replay.version
        game.log_bytes += sum(len(row.details) for row in self.rows)
        return [
            *sql.insert_events(game.id, self.rows),
            sql.update_game(game, self.rows[-1].at),
            *projections.update(game, self._before, self._events, self._replay, self.account_id),
            *announce(game),
        ]

    def save(self) -> None:
        run(self.statements())

    def _dice(self, faces: Sequence[int]) -> Dice:
        game = self.game
        return FairDice(game.seed, game.state) if game.seed else TableDice(faces)


def event_row(seq: int, move: int, at: datetime, event: Event) -> EventRow:
    return EventRow(seq, move, type_name(event), at, event.seat, event.player, dump_details(event))


@contextmanager
def changing(game_id: UUID, *, moderated: bool = False) -> Iterator[Change]:
    """A change that no player asked for. To change several games, lock the oldest first."""
    with write_transaction():
        change = Change(load_game(game_id, lock=True), moderated=moderated)
        yield change
        change.save()
