"""Finding the names in an organiser's list: pasted lines, a CSV file or a workbook. Pure."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from games.leagues import list_files
from games.leagues.list_files import HEADER_WITHIN, MAX_COLUMNS, Row
from spyn_api.db.folding import fold
from spyn_api.http.spreadsheets import as_typed
from spyn_api.refusal import Refusal

DELIMITERS = "\t;,"

# Headers, folded. One of the first kind is preferred to one of the second.
NAME = {"name", "names", "full name", "your name", "your full name", "what is your name"}
NAME |= {"player name", "member name", "participant name", "name and surname"}
NAME |= {"nombre", "nombres", "tu nombre", "nombre completo", "como te llamas"}
NAME |= {"nombre y apellido", "nombre y apellidos"}
PERSON = {"player", "players", "member", "members", "participant", "participants"}
PERSON |= {"first name", "firstname", "given name", "forename", "jugador", "jugadores"}
PERSON |= {"jugadora", "jugadoras", "miembro", "miembros", "participante", "participantes"}
SURNAME = {"last name", "lastname", "surname", "family name", "apellido", "apellidos"}
SURNAME |= {"primer apellido", "segundo apellido", "apellido 1", "apellido 2"}
SURNAME |= {"1er apellido", "2o apellido", "apellido paterno", "apellido materno"}
SURNAME |= {"surnames", "second name", "last initial"}
SUMS = {"total", "totals", "totales", "grand total", "total general"}  # a last row that is nobody

_BLANK = re.compile(r"[\s,;]*|```\w*")  # the fence comes with a list copied from a chat
_EXCEL_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
# Chats and address books put these around names and after a list's numbers.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_MARKER = re.compile(r"(\d{1,4}( ?[.):º°ª\ufe0f\u20e3-]+|\s|$)|[•·‣▪◦●]|[*–—-](\s|$)|-(?=\w))\s*")


class Entry(NamedTuple):
    line: int
    name: str


def read_names(content: bytes, charset: str = "") -> list[Entry]:
    if list_files.is_workbook(content):
        entries = _entries_in_workbook(content)
    else:
        text, assumed = list_files.text_of(content, charset)
        entries = _entries_in_text(text)
        for entry in entries if assumed else ():
            list_files.check_not_garbled(entry.name, entry.line)
    entries = [Entry(line, " ".join(_UNSEEN.sub("", name).split())) for line, name in entries]
    if entries and _heading(entries[-1].name) in SUMS:
        entries.pop()
    entries = _without_markers([entry for entry in entries if entry.name])
    if not entries:
        raise Refusal("unreadable_list", "The list has no names. Put one on each line.")
    return entries


def _entries_in_workbook(content: bytes) -> list[Entry]:
    """Without a header the open sheet may be a cover, so a header on another leaves it in doubt."""
    rows, others = list_files.rows_of_workbook(content)
    if not _has_header(rows):
        for title in (title for title, top in others.items() if _has_header(top)):
            raise Refusal(
                "unclear_column",
                "The sheet %(sheet)s has a column of names, but another was open. Save the "
                "workbook with that sheet open, or head the open sheet's column Name or Nombre.",
                sheet=title[:50],
            )
    return _entries([rows])


def _has_header(rows: list[Row]) -> bool:
    return bool(_header(rows, NAME) or _header(rows, PERSON))


def _entries_in_text(text: str) -> list[Entry]:
    delimiters = DELIMITERS
    if declared := _EXCEL_DELIMITER.match(text):
        text, delimiters = text[declared.end() :], declared[1]
    entries = _entries([list(_rows(text, delimiter)) for delimiter in delimiters], text)
    return [Entry(line, as_typed(name)) for line, name in entries]


def _entries(readings: list[list[Row]], text: str = "") -> list[Entry]:
    entries = _under_a_header(text, readings)
    if entries is None:
        return _only_column(max(readings, key=lambda rows: sum(len(r.cells) for r in rows)))
    return entries


def _without_markers(entries: list[Entry]) -> list[Entry]:
    """Drops the numbers or bullets that begin every line, and a title above them."""
    top = [name for _, name in entries[:3]]
    counts_from_one = [re.split(r"\D", name)[0] for name in top] == ["", "1", "2"]
    items = entries[1:] if top and (top[0].endswith(":") or counts_from_one) else entries
    markers = [_MARKER.match(name) for _, name in items]
    # A lone "50 Cent" is a name.
    if not all(markers) or (len(items) == 1 and items[0].name.partition(" ")[0].isdecimal()):
        return entries
    bare = [Entry(line, _MARKER.sub("", name, count=1)) for line, name in items]
    return [entry for entry in bare if entry.name] or entries


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that are not empty."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if not _BLANK.fullmatch("".join(cells)):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise _broken_quotes(line) from None


def _under_a_header(text: str, readings: list[list[Row]]) -> list[Entry] | None:
    """`readings` are the rows by each delimiter. The right one splits the header the most."""
    for headings in NAME, PERSON:
        found = [(header, rows) for rows in readings if (header := _header(rows, headings))]
        if not found:
            continue
        header, rows = max(found, key=lambda one: len(one[0].cells))
        column, *more = _headed(header, headings)
        if more:
            raise Refusal(
                "unclear_column",
                "Line %(line)s has more than one column of names. Keep one, or rename the others.",
                line=header.line,
            )
        below = [row for row in rows if row.line > header.line and row.cells != header.cells]
        if len(header.cells) == 1:
            # Where semicolons delimit, a single column has none, and "Ruiz, Ana" has no quotes.
            for delimiter in DELIMITERS:
                rows_by = _rows(text.replace(", ", " "), delimiter)
                _only_column([row for row in rows_by if row.line > header.line])
        return _column(below, [column, *_headed(header, SURNAME)], len(header.cells))
    return None


def _header(rows: list[Row], headings: set[str]) -> Row | None:
    """A title may be such a word too, so the fullest row wins."""
    found = [row for row in rows[:HEADER_WITHIN] if _headed(row, headings)]
    header = max(found, key=lambda row: len(_filled(row)), default=None)
    # Alone on its row, "Player" is a header only at the top of a single column.
    if header and headings is PERSON and len(_filled(header)) == 1:
        is_header = header is rows[0] and all(len(_filled(row)) == 1 for row in rows)
        return header if is_header else None
    return header


def _headed(row: Row, headings: set[str]) -> list[int]:
    cells = enumerate(row.cells[:MAX_COLUMNS])
    return [n for n, cell in cells if _heading(cell) in headings]


def _heading(cell: str) -> str:
    return fold(cell[:100]).replace("_", " ").strip(" :*¿?")


def _filled(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if cell.strip()]


def _only_column(rows: list[Row]) -> list[Entry]:
    """With no header, one column must hold everything."""
    columns: set[int] = set()
    for row in rows:
        columns.update(_filled(row))
        if len(columns) > 1:
            raise _unclear(row.line)
    column = min(columns, default=0)
    return _column(rows, [column], column + 1)


def _column(rows: list[Row], columns: list[int], width: int) -> list[Entry]:
    """The first of `columns` has the name, and the others its surnames."""
    entries = []
    for row in rows:
        if _filled(row)[-1] >= width:  # a delimiter in some cell has shifted the others
            raise _unclear(row.line)
        name, *surnames = (row.cells[n].strip() if n < len(row.cells) else "" for n in columns)
        if not f" {fold(name)}".endswith(f" {fold(surname := ' '.join(surnames))}"):
            name = f"{name} {surname}".strip()
        if "\n" in name or "\r" in name:
            raise _broken_quotes(row.line)
        if name:
            entries.append(Entry(row.line, name))
    return entries


def _unclear(line: int) -> Refusal:
    return Refusal(
        "unclear_column",
        "It is unclear which column of line %(line)s holds the name. Head the column Name or "
        "Nombre, put one name on each line, and put a name that has a comma in quotes.",
        line=line,
    )


def _broken_quotes(line: int) -> Refusal:
    return Refusal(
        "unreadable_list",
        "The cell on line %(line)s runs over several lines. Check its quotes.",
        line=line,
    )
