"""One change to one locked game: decide, append the events, update what follows from them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import chain
from uuid import UUID

from django.utils import timezone

from games.formats.events import dump_details, type_name
from games.play import announce, hooks, outbox, participations, permissions, projections, results
from games.rules import commands as c
from games.rules import schedule
from games.rules.dice import Dice, TableDice
from games.rules.engine import decide
from games.rules.events import Event
from games.rules.lobby import starts_by_itself
from games.rules.log import Replay
from games.store import sql
from games.store.game import EventRow, StoredGame
from games.store.load import load_game
from spyn_api.accounts.actor import SERVER, Actor
from spyn_api.db.sql import Statement, run
from spyn_api.db.transaction import write_transaction


class Change:
    """The commands applied to it become one move in the log. `game` is always up to date.

    With `forced`, even a full log takes it: a moderator's act, or an account's deletion.
    """

    def __init__(self, game: StoredGame, actor: Actor = SERVER, *, forced: bool = False):
        self.game, self.actor = game, actor
        self.now = timezone.now()
        self.rows: list[EventRow] = []
        self.untold: set[int] = set()  # accounts whose feeds leave this change out
        self._events: list[Event] = []  # one for each row, and then those of the open move
        self._before = self._before_move = game.state
        self._accounts = game.accounts() if game.version else {}
        self._participants = game.participants() if game.table and game.version else self._accounts
        self._watchers = set(game.watchers)
        self._replay = Replay(game.state, game.version, game.times)
        self._log_is_stored = False
        self._log_is_closed = permissions.log_is_full(game) and not forced

    def apply(self, command: c.Command, faces: Sequence[int] = ()) -> None:
        game = self.game
        if game.locked and self.actor.is_player and not isinstance(command, c.Note | c.Rematch):
            raise permissions.result_locked()
        events = decide(game.state, command, self._dice(faces), self.now)
        if events and self._log_is_closed and not isinstance(command, c.Cancel | c.Resign):
            raise permissions.log_full()
        for event in events:
            self._replay.add(event, self.now)
        game.state = self._replay.state
        self._events += events

    def end_move(self, first_entered: EventRow | None = None) -> None:
        """What is applied next is another move. One that is entered again keeps its first actor."""
        if not (events := self._events[len(self.rows) :]):
            return
        if first_entered:
            by = first_entered.actor, first_entered.account
        else:
            by = self._actor_number(), self.actor.id or None
        move = self._replay.version + 1
        self.rows += [event_row(seq, move, self.now, e, *by) for seq, e in enumerate(events, move)]
        self._replay.end_move(self._before_move, events)
        self._before_move = self.game.state

    def adopt(self, replay: Replay, rows: Sequence[EventRow], *, stored: bool) -> None:
        """Gives a new game a whole log that has been replayed through the rules.

        If it is `stored`, its events, turns and undo points are in their tables already.
        """
        self._replay, self.rows, self._log_is_stored = replay, list(rows), stored
        self.game.state = replay.state

    def statements(self) -> list[Statement]:
        """Closes the change. Run these before the transaction ends."""
        game, before = self.game, self._before
        if self._events and starts_by_itself(game.state):
            self.apply(c.Start(last_opener=game.last_opener))
        self.end_move()
        ended_at, accounts = game.times.ended_at, game.accounts()
        game.times = self._replay.times
        participants = game.participants() if game.table else accounts
        arrivals = participations.update(game, self._participants, participants, self._watchers)
        if not self.rows:
            return arrivals
        self._set_due_time()
        game.version = self._replay.version
        game.log_bytes += sum(len(row.details) for row in self.rows)
        announce.publish(game, before, self.rows)
        if ended_anew := game.times.ended_at != ended_at:
            participations.end(game)
        return [
            sql.update_game(game, self.rows[-1].at),
            *arrivals,
            *projections.update(game, before, self.rows, self._events, self._replay),
            *(() if self._log_is_stored else log_statements(game.id, self.rows, self._replay)),
            *(results.update(game, before, self.rows) if ended_anew else ()),
            *outbox.entry(
                game, before, self.rows, self._accounts | accounts, ended_anew, self.untold
            ),
        ]

    def save(self) -> None:
        run(self.statements())

    def _set_due_time(self) -> None:
        game, before = self.game, self._before
        # The same wait keeps its time, or endless renaming would hold a lobby open or a bot still.
        same_wait = (before.status, before.turn) == (game.state.status, game.state.turn)
        given = game.state.status == "waiting" and game.due_at  # as a match is, at its creation
        if not (same_wait and (game.version or given)):
            game.due_at = schedule.due_at(game.state, self.now, seated_ahead=game.is_round_table)

    def _actor_number(self) -> int | None:
        if not self.actor.is_player:
            return None
        players = chain(self.game.state.players, self._before.players)
        stored_players = (self.game.players[player] for player in players)
        return next((one.holder for one in stored_players if one.account_id == self.actor.id), 0)

    def _dice(self, faces: Sequence[int]) -> Dice:
        game = self.game
        return hooks.server_dice(game) if game.seed else TableDice(faces)


def log_statements(game_id: UUID, rows: Sequence[EventRow], replay: Replay) -> list[Statement]:
    return [*sql.insert_events(game_id, rows), *projections.additions(game_id, rows, replay)]


def event_row(
    seq: int, move: int, at: datetime, event: Event, actor: int | None, account: int | None
) -> EventRow:
    details = dump_details(event)
    return EventRow(
        seq, move, type_name(event), at, event.seat, event.player, details, actor, account
    )


@contextmanager
def changing(game_id: UUID, actor: Actor = SERVER, *, forced: bool = False) -> Iterator[Change]:
    """A change that checks no permission. To change several games, lock the oldest first."""
    with write_transaction():
        change = Change(load_game(game_id, lock=True), actor, forced=forced)
        yield change
        change.save()
