"""Rounds, and their tables' results."""

from uuid import UUID

from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits
from games.leagues import access, results, rounds, tables
from games.leagues.api import requests, shapes
from games.leagues.api.base import (
    LARGE_CHANGES,
    ORGANISER_ERRORS,
    SMALL_CHANGES,
    TABLES,
    LeagueView,
)
from games.leagues.models import League, Round, Table
from spyn_api.accounts.models import check_names
from spyn_api.http import throttles
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation
from spyn_api.refusal import Refusal

_ROUND_ERRORS = ["round_not_found", *ORGANISER_ERRORS]
_TABLE_ERRORS = ["table_not_found", "result_locked", *_ROUND_ERRORS]


class AnyRoundView(LeagueView):
    def shown(self, number: int) -> shapes.Round:
        league = self.league()
        return shapes.show_rounds(league, [access.round_of(league, number)], self.viewer)[0]


class RoundsView(AnyRoundView):
    @operation(
        "listRounds",
        "Leagues",
        parameters=[requests.RoundsQuery],
        responses={200: shapes.RoundPage},
        errors=["league_not_found"],
        token_optional=True,
        limit=limits.RECORDS,
    )
    def get(self, request: Request, id: str) -> Response:
        """List a league's rounds, each with its tables."""
        league = self.league()
        found: list[Round]
        found, more = self.page(league.rounds.order_by("number"), self.query(requests.RoundsQuery))
        return Response(shapes.RoundPage(shapes.show_rounds(league, found, self.viewer), more))

    @operation(
        "createRound",
        "Leagues",
        request=requests.CreateRoundRequest,
        responses={201: shapes.Round},
        errors=[
            *("member_not_found", "member_not_claimed", "too_few_members", "too_many_rounds"),
            *("seating_outdated", "name_locked", *_ROUND_ERRORS),
        ],
        limit=LARGE_CHANGES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Seat a round, and make a game for each table. Organiser only.

        With server dice each game is a match, whose players have ten minutes to send `ready`.
        """
        league = self.league()
        access.require_organiser(league, self.caller)
        terms = self.body(requests.CreateRoundRequest)
        title, method = terms.pop("title", ""), terms.pop("seating", "mix")
        plan: rounds.Plan | Refusal
        try:
            throttles.check_cost(self.payer, TABLES)
            plan = rounds.plan(league, method=method, **terms)
        except Refusal as refusal:
            plan = refusal  # a repeat is owed its first answer, whatever has happened since

        def create(locked: League) -> int:
            if isinstance(plan, Refusal):
                raise plan
            check_names(self.caller.id, [title])
            number = rounds.create(locked, plan, title).number
            throttles.charge(self.payer, TABLES, len(plan.seating.tables))
            return number

        number = self.organise(create)
        tables.make_games.finish(league.pk, access.round_of(league, number).pk)
        return Response(self.shown(number), 201)


class RoundView(AnyRoundView):
    @operation(
        "getRound",
        "Leagues",
        responses={200: shapes.Round},
        errors=["league_not_found", "round_not_found"],
        token_optional=True,
        limit=READS,
    )
    def get(self, request: Request, id: str, round: int) -> Response:
        """Read a round: who sits where, and the results so far."""
        return Response(self.shown(round))

    @operation(
        "updateRound",
        "Leagues",
        request=requests.UpdateRoundRequest,
        responses={200: shapes.Round},
        errors=["results_missing", "name_locked", *_ROUND_ERRORS],
        limit=LARGE_CHANGES,
    )
    def patch(self, request: Request, id: str, round: int) -> Response:
        """Close a round, reopen it or change its title. Organiser only.

        Closing needs a result or a void at every table. Then a change to its games or results is
        `result_locked`.
        """

        def update(league: League) -> None:
            found, body = access.round_of(league, round), self.body(requests.UpdateRoundRequest)
            if "title" in body:
                check_names(self.caller.id, [body["title"]])
                league.rounds.filter(number=round).update(title=body["title"] or "")
            rounds.set_closed(league, found, body.get("closed", found.closed))

        self.organise(update)
        return Response(self.shown(round))

    @operation(
        "withdrawRound",
        "Leagues",
        responses={204: OpenApiResponse(description="The round is gone.")},
        errors=["result_locked", "round_has_results", *_ROUND_ERRORS],
        limit=LARGE_CHANGES,
    )
    def delete(self, request: Request, id: str, round: int) -> Response:
        """Withdraw the last round while it has no results, and cancel its games. Organiser only."""

        def withdraw(league: League) -> list[str]:
            return [game.hex for game in rounds.withdraw(league, access.round_of(league, round))]

        rounds.cancel_games.finish([UUID(game) for game in self.organise(withdraw)])
        return Response(status=204)


class AnyTableView(AnyRoundView):
    def table(self, league: League) -> Table:
        return access.table_of(access.round_of(league, self.kwargs["round"]), self.kwargs["table"])

    def shown_table(self) -> shapes.RoundTable:
        return self.shown(self.kwargs["round"]).tables[int(self.kwargs["table"]) - 1]


class TableResultView(AnyTableView):
    @operation(
        "setTableResult",
        "Leagues",
        request=requests.TableResultRequest,
        responses={200: shapes.RoundTable},
        errors=["name_locked", *_TABLE_ERRORS],
        limit=SMALL_CHANGES,
    )
    def put(self, request: Request, id: str, round: int, table: int) -> Response:
        """Enter a table's result, which stands over its game's. Organiser only."""

        def rule(league: League) -> None:
            found, body = self.table(league), self.body(requests.TableResultRequest)
            check_names(self.caller.id, [body.get("note")])
            results.rule(league, found, body["places"] or [], body.get("note", ""))

        self.organise(rule)
        return Response(self.shown_table())

    @operation(
        "withdrawTableResult",
        "Leagues",
        responses={204: OpenApiResponse(description="The game's result stands.")},
        errors=_TABLE_ERRORS,
        limit=SMALL_CHANGES,
    )
    def delete(self, request: Request, id: str, round: int, table: int) -> Response:
        """Withdraw the result that was entered, so that the game's stands. Organiser only."""
        self.organise(lambda league: results.rule(league, self.table(league), None))
        return Response(status=204)


class TableMembersView(AnyTableView):
    @operation(
        "seatMember",
        "Leagues",
        request=requests.SeatMemberRequest,
        responses={200: shapes.RoundTable},
        errors=["member_not_found", "already_seated", "league_game", "name_locked", *_TABLE_ERRORS],
        limit=SMALL_CHANGES,
    )
    def post(self, request: Request, id: str, round: int, table: int) -> Response:
        """Seat a late arrival at a table with real dice that has not started. Organiser only."""

        def seat(league: League) -> None:
            found, body = self.table(league), self.body(requests.SeatMemberRequest)
            member = access.member_of(league, body["member"], "member")
            tables.seat_late(league, self.caller, found, member)

        self.organise(seat)
        return Response(self.shown_table())
