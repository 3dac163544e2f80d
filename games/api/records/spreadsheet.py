"""The score sheet as CSV, with the same columns for any number of players."""

from collections.abc import Iterator

from django.utils.translation import gettext

from games.shapes.sheet import Line, Sheet
from spyn_api.http.spreadsheets import Row, as_text, csv_of


def spreadsheet_of(sheet: Sheet, delimiter: str) -> bytes:
    return csv_of(_rows(sheet), delimiter)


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
    names = [as_text(standing.name) for standing in sheet.standings]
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
