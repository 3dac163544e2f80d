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

    def __repr__(self) -> str:
        return f"<Game {self.id}>"  # the seed must stay out of logs

    def seated(self) -> Iterator[StoredPlayer]:
        return filter(None, map(self.players.get, self.state.players))

    def is_host(self, account_id: int | None) -> bool:
        return account_id is not None and account_id == self.host_id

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

    def wins(self, seat: int) -> int:
        return self.earlier_wins.get(self.state.players[seat], 0) + (seat == self.state.winner)
