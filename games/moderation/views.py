from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.game_view import GameView
from games.moderation import models, reports
from games.store.load import player_ever_in
from spyn_api.http import fields
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_CHANGE, operation
from spyn_api.http.shapes import Timestamp, timestamp


class ReportRequest(fields.Strict):
    player = fields.Integer(
        min_value=1,
        required=False,
        allow_null=True,
        help_text="The `id` of the player, not the seat. Leave it out to report the whole game.",
    )
    reason = fields.Text(
        min_length=1,
        max_length=models.MAX_REASON_LENGTH,
        help_text="What is wrong. Only moderators read it.",
    )


@dataclass(frozen=True)
class Report:
    """The receipt for a report."""

    id: Annotated[int, "The number by which moderators know the report."]
    game: Annotated[UUID, "The game's id."]
    player: Annotated[int | None, "Null for the whole game."]
    reason: Annotated[str, "As sent."]
    created_at: Annotated[Timestamp, "When the report was made."]


class ReportsView(GameView):
    @operation(
        "reportGame",
        "Games",
        request=ReportRequest,
        responses={201: Report},
        errors=["game_not_found", "player_not_found", *ANY_CHANGE],
        limit=Limit("reports", "reports_by_address", shared=True),
    )
    def post(self, request: Request, id: str) -> Response:
        """Report a game, or one of its players, to the moderators. Any account may.

        The report keeps the player's name, or the game's title, as it is now. It counts against
        whoever chose that, and adds nothing to the game's log.
        """
        game = self.game()
        body = self.body(ReportRequest)
        if player := body.get("player"):
            player_ever_in(game, player)
        report_id = self.once(
            lambda: str(reports.file_report(game, self.caller.id, player, body["reason"]).pk)
        )
        report = models.Report.objects.get(pk=report_id)
        receipt = Report(report.pk, game.id, player, report.reason, timestamp(report.created_at))
        return Response(receipt, 201)
