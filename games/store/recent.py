"""The games in play that this process changed last, as it left them. Any may be out of date."""

import threading
from collections import OrderedDict
from uuid import UUID

from msgspec.structs import replace

from games.store.game import StoredGame

MAX_SEATS = 20_000  # over all the games kept; the one that has waited longest goes first


class RecentGames:
    def __init__(self) -> None:
        self._games: OrderedDict[UUID, StoredGame] = OrderedDict()
        self._seats = 0
        self._lock = threading.Lock()

    def __contains__(self, game_id: UUID) -> bool:
        return game_id in self._games

    def seats_of(self, game_id: UUID) -> int:
        """0 for a game that isn't here."""
        return len(game.state.players) if (game := self._games.get(game_id)) else 0

    def keep(self, game: StoredGame, revision: str) -> None:
        copy = replace(game, revision=revision)  # the caller goes on to serve its own
        with self._lock:
            self._remove(game.id)
            self._games[game.id] = copy
            self._seats += len(game.state.players)
            while self._seats > MAX_SEATS:
                self._remove(next(iter(self._games)))

    def take(self, game_id: UUID) -> StoredGame | None:
        """The game is the caller's alone, until it is kept again."""
        with self._lock:
            return self._remove(game_id)

    def drop_if_behind(self, game_id: UUID, version: int) -> None:
        if (game := self._games.get(game_id)) and game.version < version:
            self.take(game_id)

    def _remove(self, game_id: UUID) -> StoredGame | None:
        if game := self._games.pop(game_id, None):
            self._seats -= len(game.state.players)
        return game


recent = RecentGames()
