"""The league's page, to share and print, and its standings for a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Count
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request

from games.api import limits
from games.api.records.exports import download
from games.api.records.pages import ErrorsAsPages, language_of, page
from games.api.records.sheets import LanguageQuery, SpreadsheetQuery
from games.leagues.api import shapes
from games.leagues.api.base import LeagueView
from games.leagues.models import MAX_ROUNDS, League, Round
from games.leagues.standings import Standing, standings_of
from spyn_api.db.folding import fold
from spyn_api.http.schema import operation
from spyn_api.http.spreadsheets import DELIMITERS, Row, as_text, csv_of
from spyn_api.http.view import Json

TABLES_PER_PAGE = 300  # or one round, if that has more
INDEX_FROM = 7  # tables; with fewer, a name is found at a glance


class LeagueSheetQuery(LanguageQuery):
    before = serializers.IntegerField(
        min_value=1,
        max_value=MAX_ROUNDS + 1,
        default=MAX_ROUNDS + 1,
        help_text="Show the rounds before this one. A long season links to its earlier rounds.",
    )


@dataclass(frozen=True)
class _NamedRound:
    round: shapes.Round
    tables: list[tuple[shapes.RoundTable, list[tuple[str, bool]]]]  # each label, and if absent
    sitting_out: str | None

    @property
    def in_play(self) -> bool:
        return any(table.decided_by is None for table in self.round.tables)

    @property
    def index(self) -> list[tuple[str, int]]:
        seats = [(label, table.number) for table, names in self.tables for label, _ in names]
        return sorted(seats, key=lambda s: fold(s[0])) if len(self.tables) >= INDEX_FROM else []


class LeagueSheetView(ErrorsAsPages, LeagueView):
    @operation(
        "getLeagueSheet",
        "Leagues",
        parameters=[LeagueSheetQuery],
        responses={(200, "text/html"): OpenApiResponse(OpenApiTypes.STR, "A page.")},
        errors=["league_not_found"],
        limit=limits.RECORDS,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Get the league's page, for a phone, a television or paper. It needs no token.

        It has the standings, who sits where and each round's results, and keeps itself up to date.
        """
        league, query = self.league(), self.query(LeagueSheetQuery)
        return page("leagues/sheet.html", _context(league, query["before"]), query)


def _context(league: League, before: int) -> Json:
    rounds = shapes.show_rounds(league, list(_latest_rounds(league, before)), None)
    standings = standings_of(league)  # read last, so that it has every member of the rounds
    labels = {line.member: line.label for line in standings}
    named = [_named(round, labels) for round in rounds]
    tonight = [round for round in reversed(named) if round.in_play] or named[:1]
    return {
        "league": league,
        "standings": standings,
        "champions": [line.label for line in standings if league.ended and line.rank == 1],
        "has_final": any(line.final_place for line in standings),
        "adjustments": [
            (labels.get(one.member, ""), one)
            for one in map(shapes.show_adjustment, league.adjustments.order_by("pk"))
        ],
        "tonight": tonight,
        "earlier": [round for round in named if not any(round is one for one in tonight)],
        "before": rounds[-1].number if rounds and rounds[-1].number > 1 else None,
    }


def _latest_rounds(league: League, before: int) -> Iterator[Round]:
    rounds = league.rounds.filter(number__lt=before).annotate(size=Count("tables"))
    shown = 0
    for round in rounds.order_by("-number"):
        if shown and shown + round.size > TABLES_PER_PAGE:
            return
        shown += round.size
        yield round


def _named(round: shapes.Round, labels: dict[int, str]) -> _NamedRound:
    tables = [
        (table, [(labels.get(m, ""), m in table.absent) for m in table.places or table.members])
        for table in round.tables
    ]
    return _NamedRound(round, tables, labels.get(round.sitting_out or 0))


class LeagueSpreadsheetView(ErrorsAsPages, LeagueView):
    @operation(
        "getLeagueSheetCsv",
        "Leagues",
        parameters=[SpreadsheetQuery],
        responses={(200, "text/csv"): OpenApiResponse(OpenApiTypes.STR, "UTF-8 with a BOM.")},
        errors=["league_not_found"],
        download=True,
        limit=limits.RECORDS,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Get the standings for a spreadsheet. With semicolons, points have a decimal comma."""
        league, query = self.league(), self.query(SpreadsheetQuery)
        delimiter = DELIMITERS[query["delimiter"]]
        with translation.override(language := language_of(query)):
            content = csv_of(
                _rows(standings_of(league), "," if delimiter == ";" else "."), delimiter
            )
        response = download(content, "text/csv; charset=utf-8", f"spyn-league-{league.pk}.csv")
        response["Content-Language"] = language
        return response


def _rows(standings: list[Standing], decimal_mark: str) -> Iterator[Row]:
    yield [gettext("Rank"), gettext("Name"), gettext("Points"), gettext("Played"), gettext("Won")]
    for line in standings:
        points = f"{line.points:.2f}".replace(".", decimal_mark)
        yield [line.rank, as_text(line.label), points, line.games, line.wins]
