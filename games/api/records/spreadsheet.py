"""The score sheet as CSV, with the same columns for any number of players."""

import csv
import io
import re
from collections.abc import Iterator

from django.utils.translation import gettext

from games.shapes.sheet import Line, Sheet

Row = list[str | int | None]

# A spreadsheet that expects the other delimiter splits a name there, in spite of the quotes.
_FORMULA = re.compile(r'(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])')
_NUMBER_OR_DATE = re.compile(r"[($€]?[.,]?\d[\d\s.,:/%)€eE+-]*")


def spreadsheet_of(sheet: Sheet, delimiter: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(_rows(sheet))
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles accents


def _rows(sheet: Sheet) -> Iterator[Row]:
    yield [
        *(gettext("Turn"), gettext("Seat"), gettext("Player"), gettext("Dice"), gettext("Total")),
        *(gettext("Hits"), gettext("Effect"), gettext("Affected seat")),
        *(gettext("Affected player"), gettext("Damage"), gettext("Life")),
    ]
    effects = {
        "start": gettext("starting life"),
        "attack": gettext("attack"),
        "self_damage": gettext("self-damage"),
        "resigned": gettext("resignation"),
        "neutral": gettext("no damage"),
        "cut_short": gettext("unfinished"),
    }
    names = [_as_text(standing.name) for standing in sheet.standings]
    for standing in sheet.standings:
        who: Row = [standing.seat, names[standing.seat]]
        yield [0, *who, None, None, None, effects["start"], *who, None, standing.starting_life]
    for line in sheet.lines:
        turn: Row = [line.number, line.player.seat, names[line.player.seat]]
        throw = _throw(line)
        for loss in line.losses:
            who = [loss.player.seat, names[loss.player.seat]]
            yield [*turn, *throw, effects[loss.cause], *who, loss.amount, loss.life]
            throw = [None] * len(throw)  # once a turn, so that sums and averages come out right
        if not line.losses:
            effect = effects["neutral" if line.total else "cut_short"]
            yield [*turn, *throw, effect, None, None, None, None]


def _throw(line: Line) -> Row:
    # In brackets, since some spreadsheets read six bare digits as a number or a date.
    faces = f"[{' '.join(map(str, line.faces))}]" if line.faces else None
    return [faces, line.total, line.hits if line.total else None]


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from computing or converting what follows it."""
    return f"'{name}" if _NUMBER_OR_DATE.fullmatch(name) else _FORMULA.sub(r"\1'", name)
