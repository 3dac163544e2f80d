"""A league's members."""

from django.utils.http import parse_header_parameters
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import access, members
from games.leagues.api import member_lists, requests, shapes
from games.leagues.api.base import LARGE_CHANGES, ORGANISER_ERRORS, SMALL_CHANGES, LeagueView
from games.leagues.list_files import is_workbook
from games.leagues.models import League, Member
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation
from spyn_api.http.shapes import serializer_for


class MembersView(LeagueView):
    @operation(
        "listMembers",
        "Leagues",
        parameters=[requests.MembersQuery],
        responses={200: shapes.MemberPage},
        token_optional=True,
        errors=["league_not_found"],
        limit=READS,
    )
    def get(self, request: Request, id: str) -> Response:
        """List a league's members."""
        everyone = self.league().members.defer("tally").order_by("pk")
        found: list[Member]
        found, more = self.page(everyone, self.query(requests.MembersQuery))
        return Response(shapes.MemberPage(shapes.show_members(found, self.viewer), more))

    @operation(
        "addMembers",
        "Leagues",
        parameters=[member_lists.AddMembersQuery],
        request={
            "application/json": requests.AddMembersRequest,
            member_lists.XLSX: OpenApiTypes.BINARY,
            "text/csv": OpenApiTypes.STR,  # last, since the Python SDK labels every file so
        },
        responses={
            201: shapes.MemberPage,
            # Most SDKs read every success as the lowest status's type, so this is not "200".
            "2XX": OpenApiResponse(
                serializer_for(member_lists.MemberPreview), "200, the answer to `preview`."
            ),
        },
        errors=[
            *("unreadable_list", "unclear_column", "league_full", "name_locked"),
            *ORGANISER_ERRORS,
        ],
        limit=LARGE_CHANGES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Add members, all or none. Organiser or deputy.

        As `text/csv` or as an `.xlsx` file, send a name on each line, or a sheet with a column
        headed Name or Nombre. Text is read as Unicode, or else by its `charset` or as Windows-1252.
        An `.xlsx` file is recognised whatever its `Content-Type`.
        """
        league = self.league()
        access.require_runner(league, self.caller)
        query, names = self.query(member_lists.AddMembersQuery), self._names()
        if query["preview"]:
            return Response(member_lists.MemberPreview(member_lists.compared(league, names)))

        def add(locked: League) -> list[int]:
            new = names
            if query["skip_existing"]:
                new = [one.name for one in member_lists.compared(locked, names) if not one.existing]
            return [member.pk for member in members.add(locked, self.caller, new)]

        ids = self.organise(add)
        added = list(league.members.filter(pk__in=ids).order_by("pk"))
        return Response(shapes.MemberPage(shapes.show_members(added, None), None), 201)

    def _names(self) -> list[str]:
        kind, parameters = parse_header_parameters(self.request.content_type)
        # Plain text is JSON from a browser's `fetch`, or else a list.
        is_text = kind == "text/plain" and not self.raw_body.startswith(b"{")
        if is_text or kind in member_lists.FILE_TYPES or is_workbook(self.raw_body):
            return member_lists.names_in_file(self.raw_body, parameters.get("charset", ""))
        return list(self.body(requests.AddMembersRequest)["names"])


class MemberView(LeagueView):
    @operation(
        "updateMember",
        "Leagues",
        request=requests.UpdateMemberRequest,
        responses={200: shapes.Member},
        errors=["member_not_found", "member_not_claimed", "name_locked", *ORGANISER_ERRORS],
        limit=SMALL_CHANGES,
    )
    def patch(self, request: Request, id: str, member: int) -> Response:
        """Rename a member, mark them as dropped out, release their claim or make them a deputy.

        By the organiser, a deputy or the member. A member can't make themselves active again. Only
        the organiser appoints deputies, and releases a deputy's claim or their own.
        """

        def update() -> str:
            league = access.lock(self.league_id())
            found = access.member_of(league, member)
            members.require_runner_or_self(league, self.caller, found)
            members.update(league, self.caller, found, **self.body(requests.UpdateMemberRequest))
            return ""

        self.once(update)
        (shown,) = shapes.show_members([access.member_of(self.league(), member)], self.caller)
        return Response(shown)

    @operation(
        "removeMember",
        "Leagues",
        responses={204: OpenApiResponse(description="The member is gone.")},
        errors=["member_not_found", "member_has_played", *ORGANISER_ERRORS],
        limit=SMALL_CHANGES,
    )
    def delete(self, request: Request, id: str, member: int) -> Response:
        """Remove a member who has never been seated. Organiser or deputy."""
        self.organise(
            lambda league: members.remove(league, self.caller, access.member_of(league, member))
        )
        return Response(status=204)
