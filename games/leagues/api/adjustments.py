"""Bonuses and penalties."""

import msgspec
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import access, adjustments
from games.leagues.api import requests, shapes
from games.leagues.api.base import ORGANISER_ERRORS, SMALL_CHANGES, LeagueView
from games.leagues.models import Adjustment, League
from spyn_api.accounts.models import check_names
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation


class AdjustmentsView(LeagueView):
    @operation(
        "listAdjustments",
        "Leagues",
        parameters=[requests.MembersQuery],
        responses={200: shapes.AdjustmentPage},
        errors=["league_not_found"],
        limit=READS,
    )
    def get(self, request: Request, id: str) -> Response:
        """List a league's bonuses and penalties."""
        every = self.league().adjustments.order_by("pk")
        found: list[Adjustment]
        found, more = self.page(every, self.query(requests.MembersQuery))
        return Response(shapes.AdjustmentPage([*map(shapes.show_adjustment, found)], more))

    @operation(
        "createAdjustment",
        "Leagues",
        request=requests.AdjustmentRequest,
        responses={201: shapes.Adjustment},
        errors=[
            *("member_not_found", "too_many_adjustments", "league_ended", "name_locked"),
            *ORGANISER_ERRORS,
        ],
        limit=SMALL_CHANGES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Give a member a bonus or a penalty. By the organiser or a deputy."""

        def add(league: League) -> object:
            body = self.body(requests.AdjustmentRequest)
            member = access.member_of(league, body["member"], "member")
            check_names(self.caller.id, [note := body.get("note", "")])
            made = adjustments.add(league, member, body["points"], note, self.caller.id)
            return msgspec.to_builtins(shapes.show_adjustment(made))

        return Response(self.organise(add), 201)


class AdjustmentView(LeagueView):
    @operation(
        "withdrawAdjustment",
        "Leagues",
        responses={204: OpenApiResponse(description="It no longer counts.")},
        errors=["adjustment_not_found", "league_ended", *ORGANISER_ERRORS],
        limit=SMALL_CHANGES,
    )
    def delete(self, request: Request, id: str, adjustment: int) -> Response:
        """Withdraw a bonus or a penalty. By the organiser or a deputy."""
        self.organise(lambda league: adjustments.withdraw(league, adjustment))
        return Response(status=204)
