from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet

from games.friends import models
from games.friends.presence import online_since
from spyn_api.http.shapes import NextPage


@dataclass
class FriendRecord:
    """The games that both your profiles count."""

    games: Annotated[int, "How many you have both played in."]
    wins: Annotated[int, "Those in which you were placed above them."]
    losses: Annotated[int, "Those in which they were placed above you."]


@dataclass
class Friend:
    """A friend or a request. `account`, `online` and `record` are null until both have agreed."""

    id: Annotated[int, "Yours alone: they have another for you."]
    name: Annotated[str, "Their account's; for a request, their name in the game where you met."]
    status: Annotated[models.FriendStatus, "Who has asked, or `friend` once both have agreed."]
    account: Annotated[int | None, "For `getProfile`."]
    online: Annotated[bool | None, "Whether they have been here in the last minute or so."]
    record: Annotated[FriendRecord | None, "It follows a game's end by a moment."]


@dataclass
class FriendPage:
    results: Annotated[list[Friend], "Newest first. One page holds them all."]
    next: NextPage


@dataclass
class Invitation:
    id: Annotated[int, "For `dropInvitation`."]
    game: Annotated[UUID, "The friend joins it by this id."]
    friend: Annotated[int, "The other's `id` in your `listFriends`."]
    incoming: Annotated[bool, "True if you are the one invited."]


@dataclass
class InvitationPage:
    results: Annotated[list[Invitation], "Newest first."]
    next: NextPage


@dataclass
class Presence:
    players: Annotated[list[int], "The ids of the players whose account is online."]


def show_friends(rows: QuerySet[models.Friend]) -> list[Friend]:
    since = online_since()
    columns = (
        "pk",
        "status",
        "player__name",
        "other",
        "other__name",
        "other__seen_at",
        "wins",
        "losses",
    )
    return [
        Friend(
            pk,
            name,
            status,
            account,
            bool(seen and seen > since),
            FriendRecord(won + lost, won, lost),
        )
        if status == "friend"
        else Friend(pk, seat_name, status, None, None, None)
        for pk, status, seat_name, account, name, seen, won, lost in rows.values_list(*columns)
    ]


def show_invitation(row: models.Invitation, account_id: int) -> Invitation:
    incoming = row.friend.other_id == account_id
    return Invitation(
        row.pk, row.game_id, row.friend.twin_id or 0 if incoming else row.friend_id, incoming
    )
