"""Keeping other accounts out of one's games."""

from dataclasses import dataclass
from typing import Annotated

from drf_spectacular.utils import OpenApiResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games import models
from games.api.requests import Uuid
from games.play import blocks
from games.rules.refusal import Refusal
from games.store.load import load_game
from spyn_api.http import fields
from spyn_api.http.limits import CHANGES, READS
from spyn_api.http.schema import ANY_CHANGE, describe_path, operation
from spyn_api.http.shapes import NextPage
from spyn_api.http.view import ApiView

describe_path("/blocks/{id}", int, "From `listBlocks`.")


class BlockRequest(fields.Strict):
    game = Uuid(help_text="A game that you are in.")
    player = fields.Integer(
        min_value=1, help_text="The player's `id`. They may have left the game."
    )


@dataclass
class Block:
    """It names the seat, and never the account behind it."""

    id: Annotated[int, "For `liftBlock`."]
    name: Annotated[str, "The name of the player who was blocked."]


@dataclass
class BlockPage:
    results: Annotated[list[Block], "Newest first. One page holds them all."]
    next: NextPage


def _shown(account_id: int, **only: object) -> list[Block]:
    own = models.Block.objects.filter(account=account_id, **only).order_by("-id")
    rows = own.values_list("id", "player__name", "name")
    return [Block(id_, current or before_purge) for id_, current, before_purge in rows]


def _no_such_block() -> Refusal:
    return Refusal("not_found", "You have no such block. GET /api/v1/blocks lists them.")


class BlocksView(ApiView):
    scope = "play"
    permission_classes = [IsAuthenticated]

    @operation(
        "listBlocks", "Lobby", responses={200: BlockPage}, errors=["not_authenticated"], limit=READS
    )
    def get(self, request: Request) -> Response:
        """List the players whom you have blocked."""
        return Response(BlockPage(_shown(self.caller.id), None))

    @operation(
        "blockPlayer",
        "Lobby",
        request=BlockRequest,
        responses={201: Block},
        errors=[
            *("game_not_found", "player_not_found", "not_found", "not_a_player"),
            *("cannot_block", "too_many_blocks", *ANY_CHANGE),
        ],
        limit=CHANGES,
    )
    def post(self, request: Request) -> Response:
        """Block a player's account.

        It can't join, watch or be carried into games that you host, and is never matched with you.
        """
        body = self.body(BlockRequest)
        made = self.once(
            lambda: str(blocks.block(self.caller, load_game(body["game"]), body["player"]).pk)
        )
        for block in _shown(self.caller.id, pk=made):
            return Response(block, 201)
        raise _no_such_block()


class BlockView(ApiView):
    scope = "play"

    @operation(
        "liftBlock",
        "Lobby",
        responses={204: OpenApiResponse(description="The block is lifted.")},
        errors=["not_found", "not_authenticated", "idempotency_key_reused"],
        limit=CHANGES,
    )
    def delete(self, request: Request, id: int) -> Response:
        """Lift one of your blocks."""

        def lift() -> str:
            if not models.Block.objects.filter(account=self.caller.id, pk=id).delete()[0]:
                raise _no_such_block()
            return ""

        self.once(lift)
        return Response(status=204)
