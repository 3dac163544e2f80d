"""Names without their case and accents, so that both databases search and compare them alike."""

import unicodedata
from typing import Any

from django.db import models

# Letters whose stroke or ligature Unicode doesn't take apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
)
_UNSEEN = ("Mn", "Me", "Cf", "Cs")


def fold(text: str) -> str:
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    seen = "".join(c for c in apart if unicodedata.category(c) not in _UNSEEN)
    return " ".join(seen.translate(_PLAIN).split())


def named(name: str) -> dict[str, str]:
    """The columns of a name, for `update()`, which asks no field for its value."""
    return {"name": name, "folded_name": fold(name)}


class FoldedName(models.TextField):  # type: ignore[type-arg]
    """Follows the row's `name` through `save()` and `bulk_create()`."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, folded := fold(model_instance.name))
        return folded
