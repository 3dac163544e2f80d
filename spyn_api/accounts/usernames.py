"""Usernames in any script, which match however a phone capitalises them."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext

# Marks are the vowels of Indic scripts, and Persian and Sinhala are spelt with joiners.
_ALLOWED = regex.compile(r"(?:[\p{L}\p{N}_.@+-][\p{M}\u200c\u200d]*)+")
# Capitals lose these: the dot that lower case leaves of İ, and the accents of Greek.
_LOST_IN_CAPITALS = regex.compile(r"(?<=[ij])\u0307|(?<=\p{Greek})\p{M}+")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def validate_username(username: str) -> None:
    if not _ALLOWED.fullmatch(username):
        raise ValidationError(gettext("Use only letters, digits and @.+-_, with no spaces."))


def stored_username(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed.strip()).lower().replace("i\u0307", "i")


def fold_username(typed: str) -> str:
    """Equal for `straße` and `STRASSE`, `ışık` and `IŞIK`, `Νίκος` and `ΝΙΚΟΣ`."""
    # Case folding would turn Greek's subscript iota into a letter, so that mark goes first.
    apart = _LOST_IN_CAPITALS.sub("", unicodedata.normalize("NFKD", typed.strip()))
    folded = _LOST_IN_CAPITALS.sub("", apart.casefold().replace("\u0131", "i"))
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", folded))
