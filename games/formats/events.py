"""Events as they are stored: a type name, and the other fields as a JSON object.

The field names of `games.rules.events` are part of this format. A new field needs a default.
"""

from dataclasses import fields
from types import NoneType
from typing import Any, get_args, get_type_hints

import msgspec

from games.rules import events as e
from games.rules.values import values_of

EVENT_TYPES: dict[str, type[e.Event]] = {
    "created": e.Created,
    "configured": e.Configured,
    "retitled": e.Retitled,
    "host_changed": e.HostChanged,
    "joined": e.Joined,
    "left": e.Left,
    "renamed": e.Renamed,
    "reordered": e.Reordered,
    "seat_opened": e.SeatOpened,
    "seat_taken": e.SeatTaken,
    "readied": e.Readied,
    "life_entered": e.LifeEntered,
    "seeded": e.Seeded,
    "started": e.Started,
    "turn_started": e.TurnStarted,
    "rolled": e.Rolled,
    "bonus_rolled": e.BonusRolled,
    "stood": e.Stood,
    "damaged": e.Damaged,
    "resigned": e.Resigned,
    "eliminated": e.Eliminated,
    "timed_out": e.TimedOut,
    "finished": e.Finished,
    "cancelled": e.Cancelled,
    "undone": e.Undone,
    "rematched": e.Rematched,
}
_TYPE_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}
_LEFT_OUT_WHEN_NULL = {
    kind: [field.name for field in fields(kind) if field.default is None]
    for kind in EVENT_TYPES.values()
}
_NULL_WHEN_LEFT_OUT = {
    kind: {name: None for name, hint in get_type_hints(kind).items() if NoneType in get_args(hint)}
    for kind in EVENT_TYPES.values()
}


def type_name(event: e.Event) -> str:
    return _TYPE_NAMES[type(event)]


def dump_details(event: e.Event) -> str:
    """The fields other than `seat` and `player`."""
    details = values_of(event)
    for name in _LEFT_OUT_WHEN_NULL[type(event)]:
        if details[name] is None:
            del details[name]
    details.pop("seat", None)
    details.pop("player", None)
    return msgspec.json.encode(details).decode()


def load_event(type_: str, fields_: dict[str, Any]) -> e.Event:
    """Raises `msgspec.ValidationError` if a field is missing or of the wrong type."""
    kind = EVENT_TYPES[type_]
    return msgspec.convert(_NULL_WHEN_LEFT_OUT[kind] | fields_, kind)
