"""CSV in which what people typed stays text, though spreadsheets guess at every cell's type."""

import csv
import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import django.conf
import regex

Row = list[str | int | float | None]

DELIMITERS = {"comma": ",", "semicolon": ";"}

# A spreadsheet that expects the other delimiter splits a name there, in spite of the quotes.
_FORMULA = regex.compile(r'(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])')
_ERROR = regex.compile(r"#[¡¿]?[\p{Lu}/_0]{2,}[!?]?")
_WORD = regex.compile(r"\p{L}+")
_DIGIT = regex.compile(r"\d")

# A spreadsheet reads dates and booleans in the language of its own settings, not of the file.
_LANGUAGES = ("ca", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "tr")
_BOOLEANS = """true false cert fals wahr falsch verdadero falso vrai faux vero waar onwaar prawda
    fałsz verdadeiro истина ложь sant falskt doğru yanliş yanlış"""
_DATE_WORDS = """January February March April May June July August September October November
    December Monday Tuesday Wednesday Thursday Friday Saturday Sunday"""
# What may stand beside digits in an exponent, a time, a date or a sum of money.
_UNITS = "e t z a p m am pm de del mrz mrt 年 月 日 년 월 일 r kr zł usd eur gbp chf"


def csv_of(rows: Iterable[Row], delimiter: str) -> bytes:
    """Pass each cell that a person typed through `as_text` first."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the BOM, Excel garbles accents


def as_text(typed: str) -> str:
    """An apostrophe keeps a spreadsheet from computing or converting what follows it."""
    cell = _FORMULA.sub(r"\1'", typed)
    return f"'{cell}" if cell == typed and _may_be_converted(typed) else cell


def as_typed(cell: str) -> str:
    """Takes out the apostrophes that `as_text` put in, and no others."""
    typed = regex.sub(r"(^|[,;])'", r"\1", cell)
    return typed if typed != cell and as_text(typed) == cell else cell


def _may_be_converted(typed: str) -> bool:
    if not _DIGIT.search(typed):
        return typed.lower() in _BOOLEANS.split() or bool(_ERROR.fullmatch(typed))
    words = _WORD.findall(typed.lower())
    return _words_in_numbers().issuperset(words) or bool(_ERROR.fullmatch(typed))


@cache
def _words_in_numbers() -> frozenset[str]:
    """The units, and the names of months and days with their abbreviations."""
    locales = Path(django.conf.__file__).with_name("locale")
    catalogues = [gettext.translation("django", locales, [code]) for code in _LANGUAGES]
    english = _DATE_WORDS.split()
    names = [*english, *(each.gettext(word) for each in catalogues for word in english)]
    starts = {name.lower()[:length] for name in names for length in range(3, len(name) + 1)}
    return frozenset(starts | {*_UNITS.split()})
