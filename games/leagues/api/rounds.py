"""Rounds, and their tables' results."""

from uuid import UUID

import msgspec
from drf_spectacular.utils import OpenApiResponse
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import limits
from games.leagues import access, planning, results, rounds, tables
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

_ROUND_ERRORS = ["round_not_found", "league_ended", *ORGANISER_ERRORS]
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
            *("tie_at_cut", "results_missing", "seating_outdated", "name_locked", *_ROUND_ERRORS),
        ],
        limit=LARGE_CHANGES,
    )
    def post(self, request: Request, id: str) -> Response:
        """Seat a round, and make a game for each table. Organiser or deputy.

        With server dice each game is a match, whose players have `ready_seconds` to send `ready`.
        """
        league = self.league()
        access.require_runner(league, self.caller)
        terms = self.body(requests.CreateRoundRequest)
        title, method = terms.pop("title", ""), terms.pop("seating", "mix")
        wait = terms.pop("ready_seconds", None)
        plan: planning.Plan | Refusal
        try:
            throttles.check_cost(self.payer, TABLES)
            plan = planning.plan(league, method=method, **terms)
        except Refusal as refusal:
            plan = refusal  # a repeat is owed its first answer, whatever has happened since

        def create(locked: League) -> list[object]:
            if isinstance(plan, Refusal):
                raise plan
            check_names(self.caller.id, [title])
            made = rounds.create(locked, self.caller, plan, title, wait)
            throttles.charge(self.payer, TABLES, len(plan.seating.tables))
            (shown,) = shapes.show_rounds(locked, [made], None)
            return [made.pk, msgspec.to_builtins(replace(shown, title=None))]

        receipt = self.organise(create)
        if isinstance(receipt, int):  # release 0.2 kept only the round's number
            return Response(self.shown(receipt), 201)
        round_id, as_seated = receipt
        tables.make_games.finish(league.pk, round_id, self.caller.id)
        for found in league.rounds.filter(pk=round_id):
            return Response(shapes.show_rounds(league, [found], self.caller)[0], 201)
        return Response(as_seated | {"title": title or None}, 201)  # it has been withdrawn since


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
        """Close a round, reopen it or change its title. Organiser or deputy.

        Closing needs a result or a void at every table. Then a change to its games or results is
        `result_locked`.
        """

        def update(league: League) -> None:
            found, body = access.round_of(league, round), self.body(requests.UpdateRoundRequest)
            if "title" in body:
                check_names(self.caller.id, [body["title"]])
                league.rounds.filter(number=round).update(
                    title=body["title"] or "", written_by=self.caller.id
                )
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
        """Withdraw the last round, with its games, if it has no results. Organiser or deputy."""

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
        """Enter a table's result, which stands over its game's. Organiser or deputy."""

        def rule(league: League) -> None:
            found, body = self.table(league), self.body(requests.TableResultRequest)
            check_names(self.caller.id, [body.get("note")])
            places, note = body["places"] or [], body.get("note", "")
            results.rule(league, found, places, note, body.get("absent"), self.caller.id)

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
        """Withdraw the result that was entered, so that the game's stands. Organiser or deputy."""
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
        """Seat a late arrival at a waiting table with real dice. Organiser or deputy."""

        def seat(league: League) -> None:
            found, body = self.table(league), self.body(requests.SeatMemberRequest)
            member = access.member_of(league, body["member"], "member")
            tables.seat_late(league, self.caller, found, member)

        self.organise(seat)
        return Response(self.shown_table())
