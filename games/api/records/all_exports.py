"""All of a caller's ended games, as one stream."""

from collections.abc import Iterator
from datetime import datetime

import msgspec
from django.http.response import HttpResponseBase
from django.utils import timezone
from drf_spectacular.utils import OpenApiResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request

from games.api import limits
from games.api.queries import Cursor, Query
from games.live.download import download
from games.shapes.export import export_pieces
from games.store.listing import Position, ended_games
from games.store.load import load_games
from spyn_api.accounts.actor import Actor
from spyn_api.http.schema import operation
from spyn_api.http.view import ApiView

CONTENT_TYPE = "application/x-ndjson"
GAMES_AT_ONCE = 20
# A game's end is timed just before its commit. Reading too soon could pass over a game that is
# still being committed, and a later `after` would skip it for good.
COMMITS_TAKE_AT_MOST = 0.5


class ExportsQuery(Query):
    after = Cursor(required=False, help_text="The `cursor` of the last line that you have.")


class AllExportsView(ApiView):
    scope = "read"
    permission_classes = [IsAuthenticated]

    @operation(
        "exportGames",
        "Records",
        parameters=[ExportsQuery],
        responses={
            (200, CONTENT_TYPE): OpenApiResponse(
                str, "A line of JSON for each game: `{id, ref, cursor, export}`."
            )
        },
        errors=["not_authenticated"],
        limit=limits.RECORDS,
    )
    def get(self, request: Request) -> HttpResponseBase:
        """Get all your ended games, in the order that they ended.

        With an app's key alone, its users' games. The answer is streamed. If it breaks off, drop
        the unfinished line and ask again with `after`.
        """
        lines = _lines(self.caller, self.query(ExportsQuery).get("after"), timezone.now())
        return download(request._request, lines, CONTENT_TYPE, COMMITS_TAKE_AT_MOST)


def _lines(viewer: Actor, after: Position | None, until: datetime) -> Iterator[bytes]:
    while found := ended_games(viewer, after, until, GAMES_AT_ONCE):
        ends, after = {game_id: at for at, game_id in found}, found[-1]
        for game in load_games(list(ends)):
            if game.times.ended_at == ends[game.id]:  # unless an undo has just reopened it
                ref = game.ref if viewer.id in game.ref_readers else None
                head = {"id": game.id, "ref": ref, "cursor": Cursor.of((ends[game.id], game.id))}
                yield msgspec.json.encode(head).removesuffix(b"}") + b',"export":'
                yield from (piece.replace(b"\n", b"") for piece in export_pieces(game))
                yield b"}\n"
