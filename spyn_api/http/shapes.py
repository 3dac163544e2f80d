"""A shape is the dataclass or `msgspec.Struct` that a view answers with.

The schema follows from it, so the two can't drift apart. Describe each field in its annotation:
`life: Annotated[int | None, "Null while the game waits."]`.
"""

import dataclasses
import inspect
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NewType, Union, get_args, get_origin, get_type_hints
from uuid import UUID

import msgspec
from rest_framework import serializers

Timestamp = NewType("Timestamp", str)
Url = NewType("Url", str)
NextPage = Annotated[Url | None, "The next page; null on the last."]

_SCALARS: dict[Any, Any] = {
    bool: serializers.BooleanField,
    int: serializers.IntegerField,
    float: serializers.FloatField,
    str: serializers.CharField,
    UUID: serializers.UUIDField,
    Url: serializers.URLField,
    Timestamp: serializers.DateTimeField,
    datetime: serializers.DateTimeField,
    date: serializers.DateField,
}


@lru_cache(maxsize=1024)  # each answer about a game repeats its times
def timestamp(moment: datetime) -> Timestamp:
    """Always with six decimals, which the JSON encoder would drop on a whole second."""
    return Timestamp(f"{moment.astimezone(UTC).isoformat(timespec='microseconds')[:-6]}Z")


class OpenSet(serializers.CharField):
    """A `Literal`. It is no enum in the schema, so that an SDK of today reads new values."""

    def __init__(self, known: tuple[str, ...], **kwargs: Any):
        super().__init__(**kwargs)
        self.known = known


def is_shape(kind: Any) -> bool:
    return isinstance(kind, type) and (
        dataclasses.is_dataclass(kind) or issubclass(kind, msgspec.Struct)
    )


@cache
def serializer_for(shape: type) -> Any:
    """For drf-spectacular, which reads serializers. The component takes the shape's name."""
    hints = get_type_hints(shape, include_extras=True)
    fields = {name: field_for(hint) for name, hint in hints.items()}
    return serializer_with(shape.__name__, _own_docstring(shape), fields)


def serializer_with(name: str, description: str, fields: dict[str, Any]) -> Any:
    return type(name, (serializers.Serializer,), {**fields, "__doc__": description})


def field_for(hint: Any, **options: Any) -> Any:
    """`None` in a union makes a field nullable, and `msgspec.UnsetType` one that may be absent."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return field_for(arguments[0], **{"help_text": arguments[-1], **options})
    if origin in (Union, UnionType):
        kinds: list[Any] = [each for each in arguments if each not in (NoneType, msgspec.UnsetType)]
        origins: set[Any] = {get_origin(each) for each in kinds}
        (kind,) = [Literal[*kinds]] if origins == {Literal} else kinds
        if NoneType in arguments:
            options["allow_null"] = True
        if msgspec.UnsetType in arguments:
            options["required"] = False
        return field_for(kind, **options)
    if origin is Literal:
        return OpenSet(arguments, **options)
    if origin is not None:  # a list, a sequence or a tuple of one type
        if is_shape(arguments[0]):
            return serializer_for(arguments[0])(many=True, **options)
        return serializers.ListField(child=field_for(arguments[0]), **options)
    return serializer_for(hint)(**options) if is_shape(hint) else _SCALARS[hint](**options)


def _own_docstring(shape: type) -> str:
    """A dataclass without one is given its signature."""
    text = shape.__doc__ or ""
    return "" if text.startswith(f"{shape.__name__}(") else inspect.cleandoc(text)
