from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from games.play.news import NewsType
from spyn_api.http.shapes import NextPage, Timestamp


@dataclass
class Notification:
    """Something that another account or the server has caused. What doesn't apply is null."""

    cursor: Annotated[str, "Send it as `after` to read on from here, or as `upto` to mark it read."]
    type: Annotated[NewsType, "What happened."]
    at: Annotated[Timestamp, "When you were told."]
    read: Annotated[bool, "Whether you have marked it so."]
    game: Annotated[UUID | None, "The game that it is about; for a rematch, the new one."]
    league: Annotated[UUID | None, "The league that it is about."]
    friend: Annotated[int | None, "An `id` from `listFriends`."]
    user: Annotated[str | None, "To an app's key alone, the `ref` of the user who is told."]


@dataclass
class NotificationPage:
    results: Annotated[list[Notification], "Oldest first."]
    cursor: Annotated[str, "Send it as the next `after`, also when there are no results."]
    next: NextPage
