import base64
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from games.api.queries import Query
from games.ratings import leaderboard, profiles, shapes
from spyn_api.accounts.integrations import check_is_app
from spyn_api.http.limits import Limit
from spyn_api.http.schema import describe_path, operation
from spyn_api.http.shapes import Url
from spyn_api.http.view import ApiView

describe_path("/accounts/{id}", int, "The account's id.")

_PROFILES = Limit(by_address="profiles_by_address")

_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_Number = Annotated[int, msgspec.Meta(ge=0, le=2**62)]
_Mean = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]
_Microseconds = Annotated[int, msgspec.Meta(ge=0, le=2**57)]


class Cursor(serializers.CharField):
    """Where the last page ended, as a tuple of the type `position`."""

    position: Any

    def __init__(self) -> None:
        super().__init__(required=False, help_text="From the `next` link of a page.")

    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            return msgspec.msgpack.decode(base64.urlsafe_b64decode(text), type=self.position)
        except (ValueError, OverflowError, msgspec.DecodeError):
            raise serializers.ValidationError(gettext("Follow the next link of a page.")) from None


class HistoryCursor(Cursor):
    position = tuple[_Microseconds, _Number]


class LeaderboardCursor(Cursor):
    position = tuple[_Number, _Mean, _Number]  # the last rank, rating and account


def _page_after(request: Request, *position: object) -> Url:
    cursor = base64.urlsafe_b64encode(msgspec.msgpack.encode(position)).decode()
    return Url(replace_query_param(request.build_absolute_uri(), "cursor", cursor))


def _limit(most: int) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=most, default=20, help_text="Page size.")


class HistoryQuery(Query):
    limit = _limit(200)
    cursor = HistoryCursor()


class LeaderboardQuery(Query):
    limit = _limit(100)
    cursor = LeaderboardCursor()
    app = serializers.BooleanField(
        default=False, help_text="With an app's key alone: its own users, public or not."
    )


class ProfileView(ApiView):
    scope = "read"

    @operation(
        "getProfile",
        "Ratings",
        responses={200: shapes.Profile},
        errors=["account_not_found"],
        limit=_PROFILES,
        token_optional=True,
    )
    def get(self, request: Request, id: int) -> Response:
        """Read an account's record, rating and skill.

        The account itself, its app and its friends may, and anyone once it is `public`.
        """
        return Response(profiles.show_profile(profiles.readable_account(self.viewer, id)))


class HistoryView(ApiView):
    scope = "read"

    @operation(
        "listHistory",
        "Ratings",
        parameters=[HistoryQuery],
        responses={200: shapes.HistoryPage},
        errors=["account_not_found"],
        limit=_PROFILES,
        token_optional=True,
    )
    def get(self, request: Request, id: int) -> Response:
        """List the games that a profile counts, with the rating and the giveaway of each.

        Whoever may read the profile may read this.
        """
        account, query = profiles.readable_account(self.viewer, id), self.query(HistoryQuery)
        cursor = query.get("cursor")
        since = (_EPOCH + cursor[0] * _MICROSECOND, cursor[1]) if cursor else None
        found = profiles.history(account, since, query["limit"] + 1)
        shown = found[: query["limit"]]
        next_page = None
        if len(found) > len(shown):
            ended_at, behind = profiles.position_after(shown, since)
            next_page = _page_after(request, (ended_at - _EPOCH) // _MICROSECOND, behind)
        results = profiles.show_history(self.viewer, account, shown)
        return Response(shapes.HistoryPage(results, next_page))


class LeaderboardView(ApiView):
    scope = "read"

    @operation(
        "getLeaderboard",
        "Ratings",
        parameters=[LeaderboardQuery],
        responses={200: shapes.LeaderboardPage},
        errors=["not_authenticated"],
        limit=Limit(by_address="leaderboard_by_address"),
        token_optional=True,
    )
    def get(self, request: Request) -> Response:
        """List the best ratings.

        It has the public accounts in good standing with ten rated games, one of them in the last
        90 days.
        """
        query = self.query(LeaderboardQuery)
        # The cursor carries the rank, since counting the accounts above would read them all.
        above, *after = query.get("cursor", [0])
        if query["app"]:
            check_is_app(self.caller)
        app_id = self.account_id if query["app"] else None
        found = leaderboard.lines(tuple(after) or None, query["limit"] + 1, app_id)
        shown = found[: query["limit"]]
        results = [
            shapes.LeaderboardEntry(rank, account, name, shapes.show_rating(estimate), ref)
            for rank, (account, name, ref, estimate) in enumerate(shown, above + 1)
        ]
        next_page = None
        if len(found) > len(shown):
            last = shown[-1]
            next_page = _page_after(request, results[-1].rank, last.estimate.mean, last.account)
        return Response(shapes.LeaderboardPage(results, next_page))
