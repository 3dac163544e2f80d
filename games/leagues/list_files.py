"""The file of a list of members, as text or as a workbook's rows. Pure."""

import io
import re
import warnings
import zipfile
from typing import Any, NamedTuple

import regex
from charset_normalizer import from_bytes

from spyn_api.refusal import Refusal

MAX_LINES = 20_000  # a sheet may be saved with many empty rows
MAX_COLUMNS = 200
HEADER_WITHIN = 200  # rows from the top
OTHER_SHEETS = 10  # of a workbook, that are searched for a header
MAX_UNPACKED_BYTES = 5_000_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Senders declare these for anything, so they say nothing about bytes that aren't UTF-8.
_DEFAULT_CHARSET = re.compile(r"|utf-?(8|16|32).*|(us-)?ascii|iso-8859-1|latin-?1", re.IGNORECASE)
# What an accent of the Mac, DOS or another alphabet looks like in Windows-1252.
_GARBLED = regex.compile(
    r"\p{L}[‚ƒ„†‡ˆ‰‹›¡¢£¤¥§¹³¿]|[‚ƒ†‡ˆ‰¢£¤¥§¹³]\p{Ll}|\p{Ll}[ŽŒŠŸ]|\p{L}[–—]\p{Ll}"
    r"|\p{Ll}\xa0\p{Ll}|œ[lns]"
)


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_workbook(content: bytes) -> bool:
    return content.startswith(_WORKBOOKS)


def text_of(content: bytes, charset: str) -> tuple[str, bool]:
    """The text, and whether Windows-1252 was assumed for want of a declared `charset`."""
    assumed = bool(_DEFAULT_CHARSET.fullmatch(charset))
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252" if assumed else charset]
    if b"\0" in content:  # without a zero byte, short Spanish lists would pass for Chinese UTF-16
        encodings += ["utf_16_le", "utf_16_be"]
    # Names aren't prose, so no reading is dropped for looking odd.
    found = from_bytes(content, threshold=100, cp_isolation=encodings, preemptive_behaviour=False)
    # Its own favourite may be Windows-1252 for bytes that are valid Unicode.
    best = min(found, key=lambda reading: not reading.encoding.startswith("utf"), default=None)
    if best is None:
        raise Refusal("unreadable_list", "The list's encoding is unknown. Save it as CSV in UTF-8.")
    text = str(best).removesuffix("\x1a")
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise _too_long()
    return text, assumed and best.encoding == "cp1252"


def check_not_garbled(name: str, line: int) -> None:
    """For a name from text that was assumed to be Windows-1252."""
    if _GARBLED.search(name):
        raise Refusal(
            "unreadable_list",
            "Line %(line)s reads as %(name)s, so the list has another encoding than Windows-1252. "
            "Save it as an Excel workbook, or as CSV in UTF-8.",
            line=line,
            name=name[:50],
        )


def rows_of_workbook(content: bytes) -> tuple[list[Row], dict[str, list[Row]]]:
    """Of the sheet that was open when it was saved; and by title, the top rows of other sheets."""
    from openpyxl import load_workbook  # here, since it adds a fifth of a second to a start

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise _too_long()
        with warnings.catch_warnings(action="ignore"):  # about styles and other parts left unread
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheet = book[book.active.title] if book.active else book.worksheets[0]
            rows = _rows(sheet, MAX_LINES + 1)
            shown = [one for one in book if one is not sheet and one.sheet_state == "visible"]
            others = {one.title: _rows(one, HEADER_WITHIN) for one in shown[:OTHER_SHEETS]}
    except Refusal:
        raise
    except Exception:  # a damaged file can fail in any of the zip, XML and workbook readers
        raise Refusal(
            "unreadable_list",
            "This workbook can't be read. Save it as CSV, or as .xlsx with no password.",
        ) from None
    if rows and rows[-1].line > MAX_LINES:
        raise _too_long()
    return rows, others


def _rows(sheet: Any, last: int) -> list[Row]:
    """Those that are not empty. A formula gives its last value."""
    found = sheet.iter_rows(1, last, 1, MAX_COLUMNS, values_only=True)
    rows = (Row(n, _cells(row)) for n, row in enumerate(found, 1) if any(row))
    return [row for row in rows if any(row.cells)]


def _cells(values: tuple[object, ...]) -> list[str]:
    last = max(column for column, value in enumerate(values) if value is not None)
    return ["" if value is None else " ".join(str(value).split()) for value in values[: last + 1]]


def _too_long() -> Refusal:
    return Refusal(
        "unreadable_list",
        "The list has over %(limit)s lines, or much besides names. Send the names alone.",
        limit=MAX_LINES,
    )
