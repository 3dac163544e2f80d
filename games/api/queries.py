"""What the routes' query strings share. Unknown parameters are ignored."""

from rest_framework import serializers

from games.live.polls import MAX_WAIT_SECONDS
from spyn_api.http.fields import Shared


class Query(Shared):
    pass


def wait_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0, max_value=MAX_WAIT_SECONDS, default=0, help_text=help_text
    )
