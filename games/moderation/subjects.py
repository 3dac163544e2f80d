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

# Called, outside any transaction, once a moderator has replaced a name:
on_player_renamed: list[Callable[[int], None]] = []  # with the id of each `Player` row that had it
on_name_barred: list[Callable[[int, str], None]] = []  # with its author's id, and the name


def register(kind: str, subject: Subject) -> None:
    registered[kind] = subject


def describe(kind: str, key: str) -> Named | None:
    found = registered[kind].describe(key) if kind in registered else None
    return Named(*found) if found else None
