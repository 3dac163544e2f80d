"""Request bodies and queries."""

from typing import Any, get_args

from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.serializers import ValidationError

from games.api.queries import Query
from games.api.requests import MAX_REF_LENGTH, MAX_TYPED_CODE, RulesRequest, Uuid
from games.leagues import models as m
from games.leagues.planning import LARGEST_TABLE
from games.leagues.seating import Method
from games.leagues.standings import TieBreak
from games.moderation.models import MAX_REASON_LENGTH
from games.rules import options as o
from spyn_api.http import fields
from spyn_api.http.view import Json

MAX_POINTS = 10_000
MAX_READY_SECONDS = 14 * 24 * 60 * 60


class Points(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        least = self.min_value or 0
        if type(data) not in (int, float) or not least <= data <= MAX_POINTS:
            message = gettext("Send a number from %(least)s to %(most)s.")
            raise ValidationError(message % {"least": least, "most": MAX_POINTS})
        return round(float(data), 2)


def _member(**options: Any) -> fields.Integer:
    return fields.Integer(min_value=1, **options)


def _title(**options: Any) -> fields.Name:
    return fields.Name(max_length=m.MAX_TITLE_LENGTH, **options)


def _ref(help_text: str) -> fields.Text:
    return fields.Text(min_length=1, max_length=MAX_REF_LENGTH, required=False, help_text=help_text)


def _each_once(members: list[int]) -> None:
    if len(set(members)) < len(members):
        raise ValidationError(gettext("Name each member once."))


class LeagueTermsRequest(fields.Strict):
    dice = fields.Choice(
        get_args(o.DiceKind),
        required=False,
        help_text="`server` (default) for play online, or `table` for real dice.",
    )
    rules = RulesRequest(required=False)
    turn_seconds = fields.Integer(
        min_value=o.MIN_TURN_SECONDS,
        max_value=o.MAX_TURN_SECONDS,
        required=False,
        allow_null=True,
        help_text="Server dice only: the clock of each turn. None by default.",
    )
    points = fields.List(
        child=Points(min_value=0, max_value=MAX_POINTS),
        min_length=1,
        max_length=m.MAX_TABLE_SIZE,
        required=False,
        allow_null=True,
        help_text="Points by place, the winner's first; later places get none. If null, a place "
        "is worth 10 × the share of the table's rivals that it outlasted.",
    )
    free_games = fields.Boolean(
        required=False, help_text="Whether members may start games that count. Off by default."
    )
    tie_breaks = fields.List(
        child=fields.Choice(get_args(TieBreak)),
        max_length=len(get_args(TieBreak)),
        required=False,
        help_text="What ranks members with equal points, in order. `wins` alone by default.",
    )

    def validate_tie_breaks(self, tie_breaks: list[str]) -> list[str]:
        return list(dict.fromkeys(tie_breaks))


class CreateLeagueRequest(LeagueTermsRequest):
    name = _title(help_text="What the league is called.")
    ref = _ref("An id of your own, such as a chat room's. Only you and your app see it.")
    after = Uuid(
        required=False,
        help_text="A league whose terms, active members, claims and deputies this one takes over.",
    )


class UpdateLeagueRequest(LeagueTermsRequest):
    name = _title(required=False, help_text="What the league is called.")
    organiser = _member(required=False, help_text="Hand the league over to this claimed member.")
    ended = fields.Boolean(
        required=False, help_text="True ends the season, once every round is closed; false reopens."
    )


class LeagueCodeRequest(fields.Strict):
    code = fields.Text(
        max_length=MAX_TYPED_CODE, help_text="The league's. Case, spaces and dashes don't matter."
    )


class JoinLeagueRequest(LeagueCodeRequest):
    member = _member(required=False, help_text="The member to claim. Leave it out to be a new one.")
    name = fields.Name(required=False, help_text="A new member's name; by default the account's.")


class AddMembersRequest(fields.Strict):
    names = fields.List(
        child=fields.Name(),
        min_length=1,
        max_length=m.MAX_MEMBERS,
        help_text="A name for each new member.",
    )


class UpdateMemberRequest(fields.Strict):
    name = fields.Name(required=False)
    active = fields.Boolean(
        required=False, help_text="False for one who has dropped out. Their results stay."
    )
    claimed = fields.Boolean(
        required=False, help_text="False releases the claim, so that another account can make it."
    )
    deputy = fields.Boolean(
        required=False, help_text="Whether this claimed member helps the organiser run the league."
    )

    def validate_claimed(self, claimed: bool) -> bool:
        if claimed:
            raise ValidationError(gettext("Send false. A member is claimed by joining."))
        return claimed


class CreateRoundRequest(fields.Strict):
    table_size = fields.Integer(
        min_value=2,
        max_value=LARGEST_TABLE,
        required=False,
        help_text="The most at a table. 4 by default; with `advance`, as in the last round.",
    )
    seating = fields.Choice(
        get_args(Method),
        required=False,
        help_text="`mix` (default) avoids repeated meetings; by `standings`, neighbours meet.",
    )
    members = fields.List(
        child=_member(),
        max_length=m.MAX_MEMBERS,
        required=False,
        validators=[_each_once],
        help_text="Who has come. By default, the active members.",
    )
    top = fields.Integer(
        min_value=2,
        max_value=m.MAX_MEMBERS,
        required=False,
        help_text="Of those, only this many from the top of the standings.",
    )
    tables = fields.List(
        child=fields.List(child=_member(), min_length=2, max_length=LARGEST_TABLE),
        min_length=1,
        max_length=m.MAX_MEMBERS // 2,
        required=False,
        help_text="Seat by hand: each table's members, by seat.",
    )
    sitting_out = _member(required=False, help_text="With `tables`: a member who gets a bye.")
    advance = fields.Integer(
        min_value=1,
        max_value=LARGEST_TABLE,
        required=False,
        help_text="Seat this many from each table of the last round, and whoever sat it out.",
    )
    final = fields.Boolean(
        required=False, help_text="One table, which gives no points and decides the top ranks."
    )
    ready_seconds = fields.Integer(
        min_value=1,
        max_value=MAX_READY_SECONDS,
        required=False,
        help_text="Server dice: how long the tables wait for their players. 600 by default. "
        "More needs a clock of an hour or more, or none.",
    )
    title = _title(required=False, help_text="Such as `Final`.")

    def validate_tables(self, tables: list[list[int]]) -> list[list[int]]:
        _each_once([member for table in tables for member in table])
        return tables

    def validate(self, attrs: Json) -> Json:
        if "tables" in attrs and (attrs.get("members") or "top" in attrs):
            raise ValidationError({"tables": [gettext("Send tables without members or top.")]})
        if "advance" in attrs and attrs.keys() & {"tables", "top"}:
            raise ValidationError({"advance": [gettext("Send advance without tables or top.")]})
        tables, bye = attrs.get("tables", ()), attrs.get("sitting_out")
        if bye and (not tables or any(bye in table for table in tables)):
            message = gettext("Send tables too, and leave this member out of them.")
            raise ValidationError({"sitting_out": [message]})
        if attrs.get("final") and (len(tables) > 1 or bye):
            raise ValidationError({"final": [gettext("A final is one table, with no bye.")]})
        return attrs


class UpdateRoundRequest(fields.Strict):
    closed = fields.Boolean(required=False, help_text="True locks its games and results.")
    title = _title(required=False, allow_null=True, help_text="Null takes the title away.")


class SeatMemberRequest(fields.Strict):
    member = _member(help_text="A member who has no table in this round.")


class TableResultRequest(fields.Strict):
    places = fields.List(
        child=_member(),
        min_length=2,
        max_length=m.MAX_TABLE_SIZE,
        allow_null=True,
        help_text="All the table's members, the winner first; or null to void the table.",
    )
    absent = fields.List(
        child=_member(),
        max_length=m.MAX_TABLE_SIZE,
        required=False,
        validators=[_each_once],
        help_text="The last of `places`, who never came and get no points. Left out, those who "
        "were absent stay so for as long as they are placed last.",
    )
    note = fields.Name(
        max_length=m.MAX_NOTE_LENGTH, required=False, help_text="Why. Anyone can read it."
    )


class AdjustmentRequest(fields.Strict):
    member = _member(help_text="The member's id.")
    points = Points(
        min_value=-MAX_POINTS, max_value=MAX_POINTS, help_text="Negative for a penalty."
    )
    note = fields.Name(
        max_length=m.MAX_NOTE_LENGTH, required=False, help_text="Why. Anyone can read it."
    )


class LeagueReportRequest(fields.Strict):
    member = _member(
        required=False, help_text="Leave it out to report the league's name, titles or notes."
    )
    reason = fields.Text(
        min_length=1, max_length=MAX_REASON_LENGTH, help_text="What is wrong. For moderators only."
    )


def page_query(name: str, default: int, most: int, **more: Any) -> Any:
    limit = serializers.IntegerField(
        min_value=1, max_value=most, default=default, help_text="Page size."
    )
    after = serializers.IntegerField(
        min_value=0, max_value=fields.MAX_INTEGER, default=0, help_text="How many to skip."
    )
    return type(name, (Query,), {"limit": limit, "after": after, **more})


MembersQuery = page_query("MembersQuery", m.MAX_MEMBERS, m.MAX_MEMBERS)
RoundsQuery = page_query("RoundsQuery", 20, 20)
LeaguesQuery = page_query(
    "LeaguesQuery",
    20,
    50,
    ref=_ref("Only leagues that you or your app gave this `ref`."),
)
