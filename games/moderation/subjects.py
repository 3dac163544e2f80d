"""Names outside any game, such as a league's. Their app registers them, in `AppConfig.ready`."""

from collections.abc import Callable, Iterable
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
    describe: Callable[[str], Named | None]  # by its key; None if it is gone
    replace: Callable[[str], str]  # gives it a plain name, in the audit entry's transaction
    chosen: Callable[[int, str], Iterable[object]]  # the keys to which an author gave a name


registered: dict[str, Subject] = {}


def describe(kind: str, key: str) -> Named | None:
    return registered[kind].describe(key) if kind in registered else None


def replace_everywhere(author_id: int, name: str) -> None:
    for subject in registered.values():
        for key in subject.chosen(author_id, name):
            subject.replace(str(key))
