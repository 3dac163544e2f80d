"""Reporting a league's names to the moderators."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import access, moderating
from games.leagues.api import requests, shapes
from games.leagues.api.base import LeagueView
from games.moderation.models import Report
from games.moderation.reports import file_about
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_CHANGE, operation
from spyn_api.http.shapes import timestamp


class LeagueReportsView(LeagueView):
    scope = "play"

    @operation(
        "reportLeague",
        "Leagues",
        request=requests.LeagueReportRequest,
        responses={201: shapes.LeagueReport},
        errors=["league_not_found", "member_not_found", "not_found", *ANY_CHANGE],
        limit=Limit("reports", "reports_by_address", shared=True),
    )
    def post(self, request: Request, id: str) -> Response:
        """Report a league, or a member's name, to the moderators. Any account may."""
        league, body = self.league(), self.body(requests.LeagueReportRequest)
        kind, key = moderating.LEAGUE, str(league.pk)
        if member := body.get("member"):
            kind, key = moderating.MEMBER, str(access.member_of(league, member, "member").pk)
        filed = self.once(lambda: str(file_about(kind, key, self.caller.id, body["reason"]).pk))
        report = Report.objects.get(pk=filed)
        made = timestamp(report.created_at)
        return Response(shapes.LeagueReport(report.pk, league.pk, member, report.reason, made), 201)
