"""Request fields that take exactly their JSON type. DRF's own would read "1" and true as 1."""

import unicodedata
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any

import regex
from django.conf import settings
from django.core.exceptions import ValidationError as DjangoValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.fields import empty, get_error_detail
from rest_framework.utils.formatting import lazy_format

MAX_INTEGER = 2**31 - 1
# Overrides and isolates would reorder the text around a name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")
# Fonts draw nothing for these characters, even the ones that Unicode has yet to assign.
_UNDRAWN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\ufffc\U00013441\U00013442\U0001d159]")


class Shared(serializers.Serializer[Any]):
    """One instance serves every request."""

    @cached_property
    def fields(self) -> Any:
        return _bound_fields(type(self))

    @classmethod
    def parse(cls, data: Any) -> dict[str, Any]:
        """What `is_valid` leaves in `validated_data`, without a new serializer for each request."""
        values: dict[str, Any] = _shared(cls).run_validation(data)
        return values


class Strict(Shared):
    """An object that refuses fields it doesn't know, so that a typo can't pass unnoticed.

    Generated clients send null or `[]` for a field that was never set. Where the field would
    refuse that value, it counts as absent.
    """

    @cached_property
    def _always_checked(self) -> frozenset[str]:
        return frozenset(n for n, f in self.fields.items() if f.required or f.default is not empty)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        """As DRF's, but an optional field that wasn't sent costs nothing."""
        if data == []:  # Lua and PHP can't tell an empty object from an empty list
            data = {}
        if not isinstance(data, Mapping):
            raise serializers.ValidationError({"non_field_errors": [gettext("Send an object.")]})
        if unknown := [name for name in data if name not in self.fields]:
            message = gettext("Unknown field. The fields here are: %(known)s.")
            message %= {"known": ", ".join(self.fields)}
            raise serializers.ValidationError({name[:80]: [message] for name in unknown[:20]})
        values, errors = {}, {}
        for name, field in self.fields.items():
            sent = data[name] if name in data and not _is_unset(field, data[name]) else empty
            if sent is empty and name not in self._always_checked:
                continue
            try:
                value = field.run_validation(sent)
                check = getattr(self, f"validate_{name}", None)
                values[field.source] = check(value) if check else value
            except serializers.ValidationError as error:
                errors[name] = error.detail
            except DjangoValidationError as error:
                errors[name] = get_error_detail(error)
        if errors:
            raise serializers.ValidationError(errors)
        return values

    def run_validators(self, value: Any) -> None:
        if self.validators:  # DRF's would first copy the values, for nothing
            super().run_validators(value)


@cache
def _shared(serializer: type[Shared]) -> Shared:
    return serializer()


def _is_unset(field: Any, sent: Any) -> bool:
    if sent is None:
        return not field.allow_null
    return sent == [] and isinstance(field, List) and field.empty_is_absent


@cache
def _bound_fields(serializer: type[Shared]) -> Any:
    """Shared, since DRF's copy of each field for each request is a tenth of the cost of a move.

    So a field must keep no state, and can't see the request's `context` or `partial`.
    """
    bound = dict(serializers.Serializer.fields.func(serializer()))  # type: ignore[attr-defined]
    for field in bound.values():
        _translate_each_time(field)
    return bound


def _translate_each_time(field: Any) -> None:
    """Otherwise DRF keeps a limit's message in the language of the first caller to get it."""
    for validator in field.validators:
        if isinstance(message := getattr(validator, "message", None), lazy_format):
            validator.message = format_lazy(message.format_string, **message.kwargs)
    if child := getattr(field, "child", None):
        _translate_each_time(child)


class Integer(serializers.IntegerField):
    def __init__(self, *, min_value: int = 0, max_value: int = MAX_INTEGER, **kwargs: Any):
        super().__init__(**kwargs)
        self.min_value, self.max_value = min_value, max_value

    def to_internal_value(self, data: Any) -> int:
        assert self.min_value is not None
        assert self.max_value is not None
        whole = type(data) is int or (type(data) is float and data.is_integer())
        if not (whole and self.min_value <= data <= self.max_value):
            message = gettext("Send a whole number from %(least)s to %(most)s.")
            raise serializers.ValidationError(
                message % {"least": self.min_value, "most": self.max_value}
            )
        return int(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise serializers.ValidationError(gettext("Send true or false."))
        return data


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError(gettext("Send a string."))
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if not (isinstance(data, str) and data in self.choices):
            message = gettext("Send one of: %(choices)s.")
            raise serializers.ValidationError(message % {"choices": ", ".join(self.choices)})
        return data


class List(serializers.ListField):
    def __init__(self, *, empty_is_absent: bool = False, **kwargs: Any):
        super().__init__(**kwargs)
        refuses_empty = bool(self.min_length) or not self.allow_empty
        self.empty_is_absent = empty_is_absent or (refuses_empty and not self.required)

    def to_internal_value(self, data: Any) -> list[Any]:
        # DRF checks the length only after every item.
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Name(Text):
    """A person's name: any script and emoji, trimmed and NFC-normalised."""

    def __init__(self, **kwargs: Any):
        kwargs.setdefault("help_text", "Any script and emoji; no control characters.")
        kwargs.setdefault("max_length", settings.SPYN_MAX_NAME_LENGTH)
        super().__init__(min_length=1, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        # Composing shortens a text by a small factor at most, and is slow on long runs of marks.
        if len(text) > 4 * (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        name = unicodedata.normalize("NFC", text)
        if any(_is_control(character) for character in name):
            raise serializers.ValidationError(gettext("Remove the control characters."))
        if not any(map(self._is_visible, name)):
            raise serializers.ValidationError(gettext("Send a name that can be seen."))
        return name

    def _is_visible(self, character: str) -> bool:
        return _has_ink(character) and not _UNDRAWN.match(character)


class StoredName(Name):
    """A name that a server may hold already. Release 0.1 took some that show as nothing."""

    def _is_visible(self, character: str) -> bool:
        return _has_ink(character)


def _is_control(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_CONTROLS


def _has_ink(character: str) -> bool:
    category = unicodedata.category(character)
    return category not in ("Cf", "Zs", "Mn", "Me") and character not in _BLANK_LETTERS
