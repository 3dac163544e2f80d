"""Names outside any game, such as a league's. Their app registers them, in `AppConfig.ready`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.models import Player


class Named(NamedTuple):
    """A name or a title, and the account that chose it."""

    text: str
    author_id: int | None
    url: str = ""  # of a public page that shows it
    admin_url: str = ""


@dataclass(frozen=True)
class Subject:
    label: Any
    describe: Callable[[str], Named | None]  # by its key; None if it is gone
    replace: Callable[[str], str]  # gives it a plain name, in the audit entry's transaction
    chosen: Callable[[int, str], Iterable[object]]  # the keys to which an author gave a name
    # For a name that seats show too: gives it what was typed for one, and returns its new name.
    replace_at_seat: Callable[[Player, str], str] | None = None


registered: dict[str, Subject] = {}


def describe(kind: str, key: str) -> Named | None:
    return registered[kind].describe(key) if kind in registered else None


def replace_at_seat(player: Player, name: str) -> str:
    """The empty string if the seat's name is no subject's."""
    replacers = (subject.replace_at_seat for subject in registered.values())
    return next(filter(None, (replace(player, name) for replace in replacers if replace)), "")


def replace_everywhere(author_id: int, name: str) -> None:
    for subject in registered.values():
        for key in subject.chosen(author_id, name):
            subject.replace(str(key))
