"""Leagues: making, finding, joining and changing them."""

from uuid import UUID

from django.db.models import Q
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.leagues import access, leagues, members, results, seasons
from games.leagues.api import requests, shapes
from games.leagues.api.base import NEW_LEAGUES, ORGANISER_ERRORS, SMALL_CHANGES, LeagueView
from games.leagues.models import League, Member
from games.leagues.standings import standings_of
from games.store.load import game_not_found
from spyn_api.http.limits import READS
from spyn_api.http.schema import ANY_BODY, ANY_CHANGE, operation
from spyn_api.http.view import CodeGuessingView

_TERMS_ERRORS = ["chaining_needs_hit_faces", "server_dice_only", "name_locked"]


class LeaguesView(LeagueView):
    @operation(
        "listLeagues",
        "Leagues",
        parameters=[requests.LeaguesQuery],
        responses={200: shapes.LeaguePage},
        errors=["not_authenticated"],
        limit=READS,
    )
    def get(self, request: Request) -> Response:
        """List the leagues that you organise or play in. An app's key lists its users' too."""
        me, query = self.caller.id, self.query(requests.LeaguesQuery)
        joined = list(Member.objects.filter(account=me).values_list("league", flat=True))
        own = League.objects.filter(Q(organiser=me) | Q(app=me) | Q(pk__in=joined), deleted=False)
        if "ref" in query:
            own = own.filter(Q(creator=me) | Q(app=me), ref=query["ref"])
        found: list[League]
        found, more = self.page(own.order_by("-created_at", "id"), query)
        shown = [shapes.show_league(league, self.caller) for league in found]
        return Response(shapes.LeaguePage(shown, more))

    @operation(
        "createLeague",
        "Leagues",
        request=requests.CreateLeagueRequest,
        responses={201: shapes.League},
        errors=[*_TERMS_ERRORS, "next_season_exists", *ORGANISER_ERRORS],
        limit=NEW_LEAGUES,
    )
    def post(self, request: Request) -> Response:
        """Create a league, with you as its organiser. To play in it too, join it.

        With `after` it is the next season of a league that you organise.
        """
        terms = self.body(requests.CreateLeagueRequest)

        def create() -> str:
            if last := terms.pop("after", None):
                return str(seasons.begin_next(access.lock(last), self.caller, **terms).pk)
            return str(leagues.create(self.caller, terms).pk)

        league_id = self.once(create)
        return Response(shapes.show_league(access.find(UUID(league_id)), self.caller), 201)


class LeagueDetailView(LeagueView):
    @operation(
        "getLeague",
        "Leagues",
        responses={200: shapes.League},
        errors=["league_not_found"],
        token_optional=True,
        limit=READS,
    )
    def get(self, request: Request, id: str) -> Response:
        """Read a league. Anyone who knows its id may."""
        return Response(shapes.show_league(self.league(), self.viewer))

    @operation(
        "updateLeague",
        "Leagues",
        request=requests.UpdateLeagueRequest,
        responses={200: shapes.League},
        errors=[
            *(
                "member_not_found",
                "member_not_claimed",
                "cannot_host",
                "rounds_open",
                "league_ended",
            ),
            *(*_TERMS_ERRORS, *ORGANISER_ERRORS),
        ],
        limit=SMALL_CHANGES,
    )
    def patch(self, request: Request, id: str) -> Response:
        """Change a league, or end its season. Organiser or deputy; only the organiser hands over.

        Games that exist keep their dice and rules. New `points` apply to the whole season.
        """

        def update(league: League) -> None:
            body = self.body(requests.UpdateLeagueRequest)
            if (ended := body.pop("ended", None)) is False:
                seasons.resume(league)
            leagues.configure(league, self.caller, **body)
            if ended:
                seasons.end(league, self.caller)

        self.organise(update)
        return self.get(request, id)

    @operation(
        "deleteLeague",
        "Leagues",
        responses={204: OpenApiResponse(description="The league is gone.")},
        errors=ORGANISER_ERRORS,
        limit=SMALL_CHANGES,
    )
    def delete(self, request: Request, id: str) -> Response:
        """Delete a league, with its members and standings. Organiser only. Its games stay."""
        self.organise(lambda league: leagues.delete(league, self.caller))
        leagues.clear_away.step(self.league_id())  # enough for the games of a small league
        return Response(status=204)


class LeagueCodeView(LeagueView):
    @operation(
        "changeLeagueCode",
        "Leagues",
        request=None,
        responses={200: shapes.League},
        errors=ORGANISER_ERRORS,
        limit=SMALL_CHANGES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Give the league a new code. The old one stops; members stay. Organiser or deputy."""
        self.organise(leagues.change_code)
        return Response(shapes.show_league(self.league(), self.caller))


class FindLeagueView(CodeGuessingView):
    scope = "leagues"

    @operation(
        "findLeague",
        "Leagues",
        request=requests.LeagueCodeRequest,
        responses={200: shapes.League},
        errors=["code_not_found", "not_authenticated", *ANY_BODY],
        limit=READS,
    )
    def post(self, request: Request) -> Response:
        """Find a league by its code, so as to choose among its members before joining."""
        league = access.find_by_code(self.body(requests.LeagueCodeRequest)["code"])
        return Response(shapes.show_league(league, self.caller))


class JoinLeagueView(CodeGuessingView):
    scope = "leagues"

    @operation(
        "joinLeague",
        "Leagues",
        request=requests.JoinLeagueRequest,
        responses={200: shapes.Membership},
        errors=[
            *("code_not_found", "league_not_found", "member_not_found", "member_claimed"),
            *("already_a_member", "league_full", "blocked", "name_locked", *ANY_CHANGE),
        ],
        limit=SMALL_CHANGES,
    )
    def post(self, request: Request) -> Response:
        """Claim your name in a league, or become a new member.

        You get that member's seat at any table that is waiting or in play. Sent again, it finds
        the same member.
        """
        body = self.body(requests.JoinLeagueRequest)
        league_id = access.find_by_code(body["code"]).pk

        def join() -> str:
            league = access.lock(league_id)
            return str(members.join(league, self.caller, body.get("member"), body.get("name")).pk)

        member_id, league = int(self.once(join)), access.find(league_id)
        (member,) = shapes.show_members([access.member_of(league, member_id)], self.caller)
        return Response(shapes.Membership(shapes.show_league(league, self.caller), member))


class StandingsView(LeagueView):
    @operation(
        "getStandings",
        "Leagues",
        parameters=[requests.MembersQuery],
        responses={200: shapes.StandingPage},
        errors=["league_not_found"],
        token_optional=True,
        limit=READS,
    )
    def get(self, request: Request, id: str) -> Response:
        """Read the standings. They follow a game's end, or its undo, within a moment."""
        league, query = self.league(), self.query(requests.MembersQuery)
        return Response(shapes.StandingPage(*self.page(standings_of(league, self.viewer), query)))


class LeagueGameView(LeagueView):
    @operation(
        "voidLeagueGame",
        "Leagues",
        responses={204: OpenApiResponse(description="The game counts for nobody.")},
        errors=["game_not_found", "result_locked", "league_ended", *ORGANISER_ERRORS],
        limit=SMALL_CHANGES,
    )
    def delete(self, request: Request, id: str, game: str) -> Response:
        """Void one of the league's games, so that it counts for nobody. Organiser or deputy."""

        def void(league: League) -> None:
            try:
                table = league.tables.filter(game=UUID(game)).first()
            except ValueError:
                table = None
            if table is None:
                raise game_not_found()
            results.rule(league, table, [])

        self.organise(void)
        return Response(status=204)
