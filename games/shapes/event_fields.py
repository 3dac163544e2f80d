"""The fields of served events, gathered from the rules' own classes."""

from dataclasses import fields, make_dataclass
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, get_args, get_type_hints
from uuid import UUID

from msgspec import UnsetType

from games.formats.events import EVENT_TYPES
from games.rules import events as e
from games.rules.options import Options
from games.rules.state import Turn
from games.shapes.game import Phase
from spyn_api.http.shapes import Timestamp

NAMED_TYPES = frozenset({"joined", "left", "renamed"})

COMMON_FIELDS: dict[str, Any] = {
    "seq": Annotated[int, "Runs 1, 2, 3 without gaps."],
    "move": Annotated[int, "The `seq` of the first event of the same move."],
    "type": Annotated[
        Literal[tuple(EVENT_TYPES)],
        ", ".join(f"`{name}`" for name in EVENT_TYPES)
        + ". More will be added: skip those that you don't know.",
    ],
    "at": Annotated[Timestamp, "When it happened."],
    "seat": Annotated[int | None, "Null where no one player is meant."],
    "player": Annotated[int | None, "A player's `id`; null where no one player is meant."],
    # Optional, since an import takes events as they are served, and older exports lack it.
    "actor": Annotated[
        int | UnsetType | None,
        "The `holder` number of whoever sent the request; 0 for an account with no seat; "
        "null for the server, a moderator and older events.",
    ],
}


class RestoredTurn(Turn, frozen=True):
    """The turn that an undo has gone back to."""

    phase: Annotated[Phase, "`roll`, `decide` or `bonus`."] = "roll"


_SERVED_AS = {(e.Undone, "restored_turn"): RestoredTurn | None, (e.Rematched, "game"): UUID}


def fields_of(type_: str) -> dict[str, Any]:
    """What this type of event has besides `COMMON_FIELDS`, each as `Annotated[type, text]`."""
    kind, own = EVENT_TYPES[type_], {}
    hints = get_type_hints(kind, include_extras=True)
    for field in fields(kind):
        if field.name not in COMMON_FIELDS:
            hint, text = get_args(hints[field.name])
            hint = _SERVED_AS.get((kind, field.name), hint)
            if field.default is None:  # it is left out, rather than served as null
                may_be_null = field.name in Options.__dataclass_fields__  # an import takes both
                hint = (hint if may_be_null else get_args(hint)[0]) | UnsetType
            own[field.name] = Annotated[hint, text]
    if type_ in NAMED_TYPES:
        own["name"] = Annotated[str, "The player's current name."]
    return own


def any_event() -> type:
    """One shape for all the types, so that an SDK of today can read a type of tomorrow."""
    uses: dict[str, dict[str, list[str]]] = {}
    hints: dict[str, list[Any]] = {}
    for type_ in EVENT_TYPES:
        for name, annotated in fields_of(type_).items():
            hint, text = get_args(annotated)
            hints.setdefault(name, [UnsetType]).append(hint)
            uses.setdefault(name, {}).setdefault(text, []).append(f"`{type_}`")
    merged = {
        name: Annotated[
            reduce(or_, hints[name]),
            " ".join(f"{', '.join(types)}: {text}" for text, types in texts.items()),
        ]
        for name, texts in uses.items()
    }
    text = "One entry of a game's log. Each optional field names the types that have it."
    return make_dataclass("Event", (COMMON_FIELDS | merged).items(), namespace={"__doc__": text})
