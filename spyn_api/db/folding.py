"""Names without their case and accents, so that both databases search and compare them alike."""

import unicodedata
from functools import lru_cache
from typing import Any

import regex
from django.db import models

# Letters whose stroke or ligature Unicode doesn't take apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
)
_UNSEEN = regex.compile(r"[\p{Cf}\p{Cs}\p{Me}\p{Default_Ignorable_Code_Point}]+")
# In the scripts named here a mark is an accent, or a vowel that writers may leave out. In others,
# such as Devanagari, Thai and kana, the script's own marks spell the name, so they stay.
_ACCENTS = regex.compile(
    r"(?<=^|[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}\p{Syriac}\p{Han}\p{Common}])\p{Mn}+"
    r"|[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]+"
)
_BAR_PREFIX = "V2 "  # no folded name has a capital


def fold(text: str) -> str:
    return " ".join(text.lower().split()) if text.isascii() else _fold_unicode(text)


@lru_cache(maxsize=8192)
def _fold_unicode(text: str) -> str:
    return _tidy(_ACCENTS.sub("", _UNSEEN.sub("", _decompose(text))))


def _decompose(text: str) -> str:
    return unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())


def _tidy(text: str) -> str:
    return " ".join(text.translate(_PLAIN).split())


def bar_key(name: str) -> str:
    """What to store in order to bar a name."""
    return _BAR_PREFIX + fold(name)


def bar_keys(name: str) -> set[str]:
    """Every stored key that bars this name.

    Release 0.1 stored its bars without any marks and without the name itself, so they can't be
    folded again. They have no prefix, and are compared as they were made.
    """
    unseen = ("Mn", "Me", "Cf", "Cs")
    released = "".join(c for c in _decompose(name) if unicodedata.category(c) not in unseen)
    return {bar_key(name), _tidy(released)}


def named(name: str) -> dict[str, str]:
    """The columns of a name, for `update()`, which asks no field for its value."""
    return {"name": name, "folded_name": fold(name)}


class FoldedName(models.TextField):  # type: ignore[type-arg]
    """Follows the row's `name` through `save()` and `bulk_create()`."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, folded := fold(model_instance.name))
        return folded
