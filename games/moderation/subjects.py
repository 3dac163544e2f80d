"""Names outside any game, such as a league's. Their app registers them, in `AppConfig.ready`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple


class Named(NamedTuple):
    """A name or a title, and the account that chose it."""

    text: str
    author_id: int | None
    url: str = ""  # of a public page that shows it


@dataclass(frozen=True)
class Subject:
    label: Any
    describe: Callable[[str], tuple[str, int | None, str] | None]  # a key's `Named`; None if gone
    replace: Callable[[str], str]  # gives it a plain name, in the audit entry's transaction


registered: dict[str, Subject] = {}

# Called with an author's id and a name of theirs that a moderator has replaced, outside any
# transaction, and again if that was interrupted.
on_name_barred: list[Callable[[int, str], None]] = []


def register(kind: str, subject: Subject) -> None:
    registered[kind] = subject


def describe(kind: str, key: str) -> Named | None:
    found = registered[kind].describe(key) if kind in registered else None
    return Named(*found) if found else None
