"""A game in memory: its state, and what the rules don't know, such as accounts and names."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct, field

from games.rules.log import Times
from games.rules.state import State
from games.rules.undo import UndoPoint


class StoredPlayer(NamedTuple):
    """A player, with the account that holds them in this game."""

    number: int
    name: str
    account_id: int | None
    holder: int | None
    row_id: int  # of the `Player`
    began_by: int | None = None
    # Of the account:
    app_id: int | None = None
    ref: str | None = None
    public: bool | None = None
    has_blocks: bool | None = None  # None if it wasn't read

    def held_by(
        self, account_id: int | None, app_id: int | None, ref: str | None, public: bool | None
    ) -> "StoredPlayer":
        return self._replace(
            account_id=account_id, app_id=app_id, ref=ref, public=public, has_blocks=None
        )


class EventRow(NamedTuple):
    seq: int
    move: int
    type: str
    at: datetime
    seat: int | None
    player: int | None
    details: str
    actor: int | None = None
    account: int | None = None


class LastMove(NamedTuple):
    """A move of a table game that an undo could withdraw."""

    point: UndoPoint
    account_id: int | None


class Organiser(NamedTuple):
    """The account of a league's organiser. A league may have none."""

    id: int | None = None
    app_id: int | None = None
    ref: str | None = None
    public: bool | None = None


class SeatOwner(NamedTuple):
    """The league's member whom a seat counts for."""

    member: int
    name: str
    label: str


class LeagueTable(Struct):
    """What a game's league says of it. A game outside the rounds has no `round` or `number`."""

    round: int | None = None
    number: int | None = None
    organiser: Organiser = Organiser()
    deputies: set[int] = field(default_factory=set)  # their accounts
    owners: dict[int, SeatOwner] = field(default_factory=dict)  # by player
    vacant: set[int] = field(default_factory=set)  # players whom the organiser only stands in for


class StoredGame(Struct):
    id: UUID
    code: str
    created_at: datetime
    host_id: int | None
    host_app_id: int | None
    imported: bool
    seed: bytes
    seeded_by: list[int]
    series_id: int
    previous_id: UUID | None
    last_opener: int | None
    earlier_wins: dict[int, int]
    state: State
    times: Times
    version: int
    log_bytes: int
    due_at: datetime | None
    title: str | None
    titled_by_id: int | None
    ref: str | None
    ref_readers: tuple[int | None, int | None]  # the creator, and the creator's app
    league: UUID | None
    rated: bool
    is_match: bool
    locked: bool
    # By number. All the seated are here, except in a preview of a large game.
    players: dict[int, StoredPlayer] = field(default_factory=dict)
    watchers: dict[int, int | None] = field(default_factory=dict)  # each account, with its app
    rating_changes: dict[int, int | None] = field(default_factory=dict)  # by seat
    rematch_id: UUID | None = None
    last_move: LastMove | None = None
    table: LeagueTable | None = None

    def __repr__(self) -> str:
        return f"<Game {self.id}>"  # the seed must stay out of logs

    @property
    def is_round_table(self) -> bool:
        """Its seats are members', and whoever holds one only plays it."""
        return bool(self.table and self.table.round)

    @property
    def is_run_by_league(self) -> bool:
        return self.is_round_table and self.state.dice == "table"

    def sit_at(self, table: LeagueTable) -> None:
        """With real dice, today's organiser is the host and holds the seats that nobody else does.

        That is so in memory alone, so that a league changes hands without touching its games.
        """
        self.table, organiser = table, table.organiser
        if self.is_run_by_league:
            self.host_id, self.host_app_id = organiser.id, organiser.app_id
            for player in [one for one in self.seated() if one.account_id is None]:
                table.vacant.add(player.number)
                self.players[player.number] = player.held_by(*organiser)

    def stored_account(self, player: StoredPlayer) -> int | None:
        """The account that the player's `Seat` has."""
        return None if self.table and player.number in self.table.vacant else player.account_id

    def member_at(self, player: StoredPlayer) -> int | None:
        owner = self.table.owners.get(player.number) if self.table else None
        return owner.member if owner else None

    def shown_name(self, player: StoredPlayer) -> str:
        """At a round's table the member's label, unless the seat has been given another name."""
        owner = self.table.owners.get(player.number) if self.table and self.table.round else None
        return owner.label if owner and owner.name == player.name else player.name

    def seated(self) -> Iterator[StoredPlayer]:
        return filter(None, map(self.players.get, self.state.players))

    def is_host(self, account_id: int | None) -> bool:
        is_deputy = self.table and self.is_run_by_league and account_id in self.table.deputies
        return account_id is not None and (account_id == self.host_id or bool(is_deputy))

    def is_hosts_app(self, account_id: int | None) -> bool:
        """Whether this is the app that the host is a user of."""
        return account_id is not None and account_id == self.host_app_id != self.host_id

    def shows_code_to(self, account_id: int | None) -> bool:
        if account_id is None:
            return False
        creators_app = account_id == self.ref_readers[1]
        return self.includes(account_id) or self.is_hosts_app(account_id) or creators_app

    def holds(self, account_id: int | None, seat: int) -> bool:
        player = self.players.get(self.state.players[seat])
        return bool(account_id and player and player.account_id == account_id)

    def held_by(self, account_id: int | None) -> Iterator[StoredPlayer]:
        players = self.seated() if account_id else ()
        return (player for player in players if player.account_id == account_id)

    def is_seated(self, account_id: int | None) -> bool:
        return any(self.held_by(account_id))

    def has_part(self, account_id: int | None) -> bool:
        return self.is_host(account_id) or self.is_seated(account_id)

    def includes(self, account_id: int | None) -> bool:
        """As its host, in a seat or watching."""
        return account_id in self.watchers or self.has_part(account_id)

    def keeps_score(self, account_id: int | None) -> bool:
        if self.state.options.scorers == "anyone":
            return self.includes(account_id)
        return self.state.dice == "table" and self.is_host(account_id)

    def accounts(self) -> dict[int, int | None]:
        """Every account that the game includes, with its app."""
        seated = {player.account_id: player.app_id for player in self.seated()}
        everyone = {**seated, self.host_id: self.host_app_id}
        return {account: app for account, app in everyone.items() if account} | self.watchers

    def participants(self) -> dict[int, int | None]:
        """Those of its accounts that have a `Participation`."""
        if not self.is_run_by_league:
            return self.accounts()
        held = ((self.stored_account(player), player.app_id) for player in self.seated())
        return {account: app for account, app in held if account} | self.watchers

    def wins(self, seat: int) -> int:
        return self.earlier_wins.get(self.state.players[seat], 0) + (seat == self.state.winner)
