"""What the routes' query strings share. Unknown parameters are ignored."""

import base64
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils.translation import gettext
from rest_framework import serializers

from games.live.polls import MAX_WAIT_SECONDS
from games.store.listing import Position
from spyn_api.http.fields import Shared

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Query(Shared):
    pass


class Cursor(serializers.CharField):
    """A place in a list of games: a time, and a game's id."""

    @staticmethod
    def of(position: Position) -> str:
        moment, game_id = position
        raw = ((moment - _EPOCH) // _MICROSECOND).to_bytes(8) + game_id.bytes
        return base64.urlsafe_b64encode(raw).decode()

    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            raw = base64.urlsafe_b64decode(text)
            return _EPOCH + int.from_bytes(raw[:8]) * _MICROSECOND, UUID(bytes=raw[8:])
        except (ValueError, OverflowError):
            message = gettext("Send a cursor that this route has given you.")
            raise serializers.ValidationError(message) from None


def own_field() -> serializers.BooleanField:
    return serializers.BooleanField(
        default=False,
        help_text="With `game=true`: the game as you see it, not as a stranger does. It needs a "
        "token.",
    )


def wait_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0, max_value=MAX_WAIT_SECONDS, default=0, help_text=help_text
    )
