"""The base of the four moves of a turn. Those that wait together share a transaction."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from games.api.game_view import GameView
from games.store import sql
from spyn_api.accounts.authentication import read_with_tokens
from spyn_api.db.batch import Batch

Values = Mapping[str, Any]


class MoveView(GameView):
    @staticmethod
    def read_ahead(batch: Batch, requests: Sequence[tuple[Values, Values]]) -> list[bool]:
        """Reads the tokens and locks the games, given each request's environ and path.

        Returns which requests the batch can take: the first for each small game that was free.
        """
        firsts: dict[UUID, int] = {}
        for number, (_, path) in enumerate(requests):
            with suppress(ValueError):
                firsts.setdefault(UUID(path["id"]), number)
        environs = [requests[number][0] for number in firsts.values()]
        queries = sql.game_queries(firsts, sql.SKIP_IF_LOCKED, small=True)
        games = sql.games_in(read_with_tokens(batch, environs, queries))
        batch.at_hand |= {game.id: game for game in games}
        ready = {firsts[game.id] for game in games}
        return [number in ready for number in range(len(requests))]
