"""Reading the names from an organiser's list: pasted lines, or a spreadsheet's CSV. Pure."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from spyn_api.db.folding import fold
from spyn_api.refusal import Refusal

MAX_LINES = 20_000  # a sheet may be saved with many empty rows
HEADER_WITHIN = 200  # rows from the top, and columns from the left
DELIMITERS = "\t;,"

# Headers, folded. One of the first kind is preferred to one of the second.
NAME = {"name", "names", "full name", "nombre", "nombres", "nombre completo"}
NAME |= {"nombre y apellido", "nombre y apellidos", "player name", "member name"}
PERSON = {"player", "players", "member", "members", "first name", "jugador", "jugadores"}
PERSON |= {"jugadora", "jugadoras", "miembro", "miembros", "participante", "participantes"}
SUMS = {"total", "totals", "totales", "grand total", "total general"}  # a last row that is nobody

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BLANK = re.compile(r"[\s,;]*|```\w*")  # the fence comes with a list copied from a chat
_EXCEL_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)


class Entry(NamedTuple):
    line: int
    name: str


class _Row(NamedTuple):
    line: int
    cells: list[str]


def read_names(content: bytes) -> list[Entry]:
    text = _decoded(content)
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise Refusal(
            "unreadable_list",
            "The list has over %(limit)s lines. Send the names alone.",
            limit=MAX_LINES,
        )
    delimiters = DELIMITERS
    if declared := _EXCEL_DELIMITER.match(text):
        text, delimiters = text[declared.end() :], declared[1]
    readings = [list(_rows(text, delimiter)) for delimiter in delimiters]
    entries = _under_a_header(text, readings)
    if entries is None:
        entries = _only_column(max(readings, key=lambda rows: sum(len(r.cells) for r in rows)))
    if entries and _heading(entries[-1].name) in SUMS:
        entries.pop()
    if not entries:
        raise Refusal("unreadable_list", "The list has no names. Put one on each line.")
    return entries


def _decoded(content: bytes) -> str:
    if content.startswith(_WORKBOOKS):
        raise Refusal("unreadable_list", "This is a workbook. Save it as CSV, and send that.")
    encodings = [encoding for mark, encoding in _MARKS if content.startswith(mark)][:1]
    if not encodings and b"\0" in content:  # UTF-16 with no mark: ASCII's other byte is zero
        little = content[1::2].count(0) > content[::2].count(0)
        encodings = ["utf-16-le" if little else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return content.decode(encoding).removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
    raise Refusal("unreadable_list", "The list's encoding is unknown. Save it as CSV in UTF-8.")


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    """The rows that are not empty."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if not _BLANK.fullmatch("".join(cells)):
                yield _Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise _broken_quotes(line) from None


def _under_a_header(text: str, readings: list[list[_Row]]) -> list[Entry] | None:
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
        return _column(below, column, len(header.cells))
    return None


def _header(rows: list[_Row], headings: set[str]) -> _Row | None:
    """A title may be such a word too, so the fullest row wins."""
    found = [row for row in rows[:HEADER_WITHIN] if _headed(row, headings)]
    header = max(found, key=lambda row: len(_filled(row)), default=None)
    # Alone on its row, "Player" is a header only at the top of a single column.
    if header and headings is PERSON and len(_filled(header)) == 1:
        is_header = header is rows[0] and all(len(_filled(row)) == 1 for row in rows)
        return header if is_header else None
    return header


def _headed(row: _Row, headings: set[str]) -> list[int]:
    cells = enumerate(row.cells[:HEADER_WITHIN])
    return [n for n, cell in cells if _heading(cell) in headings]


def _heading(cell: str) -> str:
    return fold(cell[:100]).replace("_", " ").strip(" :*")


def _filled(row: _Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if cell.strip()]


def _only_column(rows: list[_Row]) -> list[Entry]:
    """With no header, one column must hold everything."""
    columns: set[int] = set()
    for row in rows:
        columns.update(_filled(row))
        if len(columns) > 1:
            raise _unclear(row.line)
    return _column(rows, column := min(columns, default=0), column + 1)


def _column(rows: list[_Row], column: int, width: int) -> list[Entry]:
    entries = []
    for row in rows:
        if _filled(row)[-1] >= width:  # a delimiter in some cell has shifted the others
            raise _unclear(row.line)
        if column < len(row.cells) and (cell := row.cells[column].strip()):
            if "\n" in cell or "\r" in cell:
                raise _broken_quotes(row.line)
            entries.append(Entry(row.line, " ".join(cell.split())))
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
