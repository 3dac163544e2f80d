"""Score sheets: a game's, for print and for spreadsheets, and a blank one."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request

from games.api import limits
from games.api.game_view import GameView
from games.api.queries import Query
from games.api.records.chart import PENS, chart_of, pens_by_seat
from games.api.records.exports import download
from games.api.records.pages import ErrorsAsPages, language_of, page
from games.api.records.spreadsheet import spreadsheet_of
from games.rules.options import Rules
from games.shapes.sheet import Line, Sheet, labels_of, sheet_of
from spyn_api.http import fields
from spyn_api.http.limits import READS
from spyn_api.http.schema import operation
from spyn_api.http.spreadsheets import DELIMITERS
from spyn_api.http.view import Json

TURNS_PER_SHEET = 2000
PLAYERS_PER_GRID = 6
ROWS_PER_PAGE = 18  # what fits on Letter, the shorter paper, above the rules

A_PAGE = {(200, "text/html"): OpenApiResponse(OpenApiTypes.STR, "A page for A4 or Letter.")}


class LanguageQuery(Query):
    lang = serializers.ChoiceField(
        [code for code, _ in settings.LANGUAGES],
        required=False,
        help_text="The language, in place of `Accept-Language`.",
    )


class SheetQuery(LanguageQuery):
    after = serializers.IntegerField(
        min_value=0,
        max_value=fields.MAX_INTEGER,
        default=0,
        help_text=f"Start after this turn. A sheet lists {TURNS_PER_SHEET} and links to the next.",
    )


class SpreadsheetQuery(LanguageQuery):
    delimiter = serializers.ChoiceField(
        list(DELIMITERS),
        default="comma",
        help_text="Excel expects `semicolon` where the decimal mark is a comma, as in Spain.",
    )


class BlankSheetQuery(LanguageQuery):
    name = fields.List(
        child=fields.StoredName(
            error_messages={"max_length": _("A name has {max_length} characters at most.")}
        ),
        max_length=settings.SPYN_MAX_PLAYERS,
        error_messages={"max_length": _("A sheet takes {max_length} names at most.")},
        required=False,
        help_text="A player's name, once for each player.",
    )
    names = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="The same as one list, with a name on each line or commas between them.",
    )
    rows = serializers.IntegerField(
        min_value=1, max_value=100, default=ROWS_PER_PAGE, help_text="Turns for each player."
    )


class SheetView(ErrorsAsPages, GameView):
    @operation(
        "getSheet",
        "Records",
        parameters=[SheetQuery],
        responses=A_PAGE,
        errors=["game_not_found"],
        limit=limits.RECORDS,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Get a game's score sheet to print: the standings, a chart of the lives and each turn.

        Before the start it is a blank sheet with the players' names.
        """
        game, query = self.game(), self.query(SheetQuery)
        state, sheet = game.state, sheet_of(game)
        context = {
            "game_id": game.id,
            "imported": game.imported,
            "sheet": sheet,
            "title": game.title,
        }
        if state.lives:
            return page("sheet/game.html", context | _filled(sheet, query["after"]), query)
        names = labels_of(game)
        return page("sheet/blank.html", context | _blank(names, ROWS_PER_PAGE, state.rules), query)


class SpreadsheetView(ErrorsAsPages, GameView):
    @operation(
        "getSheetCsv",
        "Records",
        parameters=[SpreadsheetQuery],
        responses={(200, "text/csv"): OpenApiResponse(OpenApiTypes.STR, "UTF-8 with a BOM.")},
        errors=["game_not_found"],
        limit=limits.RECORDS,
        download=True,
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Get a game's score sheet for a spreadsheet.

        It has a row for each starting life, each loss of life, and each turn that cost none.
        """
        game, query = self.game(), self.query(SpreadsheetQuery)
        with translation.override(language := language_of(query)):
            content = spreadsheet_of(sheet_of(game), DELIMITERS[query["delimiter"]])
        response = download(content, "text/csv; charset=utf-8", f"spyn-{game.id}.csv")
        response["Content-Language"] = language
        return response


class BlankSheetView(ErrorsAsPages):
    scope = "read"

    @operation(
        "getBlankSheet", "Records", parameters=[BlankSheetQuery], responses=A_PAGE, limit=READS
    )
    def get(self, request: Request) -> HttpResponse:
        """Get a blank score sheet to print, with the rules in brief, for any list of names."""
        serializer = BlankSheetQuery(data={**request.query_params.dict(), "name": self._names()})
        serializer.is_valid(raise_exception=True)
        query = serializer.validated_data
        return page("sheet/blank.html", _blank(query["name"], query["rows"], Rules()), query)

    def _names(self) -> list[str]:
        sent = self.request.query_params
        return [*filter(str.strip, [*sent.getlist("name"), *_split(sent.get("names", ""))])]

    def error_context(self, problem: Json) -> Json:
        """The form again, with what was typed, and each fault under the name that has it."""
        names = self._names()
        subjects = {f"name.{place}": name for place, name in enumerate(names)}
        subjects |= {"name": gettext("Players"), "rows": gettext("Turns")}
        faults = [
            (subjects.get(field, field), message)
            for field, message in super().error_context(problem)["faults"]
        ]
        return {"faults": faults, "has_form": True, "names": names}


def _split(names: str) -> list[str]:
    """On lines of their own, names may hold commas."""
    return names.splitlines() if "\n" in names else re.split("[,;\t]", names)


def _blank(names: Sequence[str], rows: int, rules: Rules) -> Json:
    columns = list(names) or [""] * PLAYERS_PER_GRID
    columns += [""] * (len(columns) == 1)
    # Seven players make grids of four and three, not six and one.
    width = ceil(len(columns) / ceil(len(columns) / PLAYERS_PER_GRID))
    grids = [columns[first : first + width] for first in range(0, len(columns), width)]
    return {"names": names, "grids": grids, "rows": range(1, rows + 1), "rules": rules}


def _filled(sheet: Sheet, after: int) -> Json:
    state, pens, last = sheet.state, pens_by_seat(sheet), after + TURNS_PER_SHEET
    columns = sheet.standings if len(sheet.standings) <= PENS else []
    return {
        "rules": state.rules,
        "winner": None if state.winner is None else sheet.standings[state.winner],
        "ranking": [(standing, pens.get(standing.seat)) for standing in sheet.ranking],
        "chart": chart_of(sheet) if sheet.lines else None,
        "columns": columns,
        "has_dice": any(line.faces for line in sheet.lines),
        "lines": list(_with_lives(sheet, len(columns)))[after:last],
        "after": after,
        "next": last if last < len(sheet.lines) else None,
    }


def _with_lives(sheet: Sheet, seats: int) -> Iterator[tuple[Line, list[tuple[int, bool]]]]:
    """Each line with the first seats' lives after it, and whether it changed them."""
    lives = [standing.starting_life for standing in sheet.standings[:seats]]
    for line in sheet.lines:
        changed = {loss.player.seat: loss.life for loss in line.losses}
        lives = [changed.get(seat, life) for seat, life in enumerate(lives)]
        yield line, [(life, seat in changed) for seat, life in enumerate(lives)]
