"""A page of an account's notifications, or of those of all an app's users."""

from typing import cast, get_args

from games.feed.sources import Page, Source
from games.notifications import shapes
from games.notifications.models import Notification, ReadMark
from games.play.news import NewsType
from spyn_api.accounts.models import Account
from spyn_api.http.shapes import timestamp

# Given `=`, PostgreSQL may walk the whole primary key backwards, where one reader has most rows.
_NEWEST = """
    SELECT position FROM notifications_notification WHERE {0} BETWEEN reader.id AND reader.id
    ORDER BY {0} DESC, position DESC LIMIT 1
"""


class Notifications(Source):
    name, types, model = "notifications", get_args(NewsType), Notification
    own_position = f"COALESCE(({_NEWEST.format('app')}), ({_NEWEST.format('account_id')}), 0)"
    mark_prefix = "notifications_"

    def type_of(self, entry: shapes.Notification) -> str:
        return entry.type

    def page(self, reader: int, after: int, end: int, limit: int) -> Page:
        is_app = Account.objects.apps().filter(pk=reader).exists()
        own = Notification.wanted().filter(**{"app" if is_app else "account": reader})
        new = own.filter(position__gt=after, position__lte=end)
        rows, read = (
            list(new.select_related("account").order_by("pk")[: limit + 1]),
            ReadMark.of(reader),
        )
        entries = [
            show(row, row.pk <= read, row.account.ref if is_app else None) for row in rows[:limit]
        ]
        more = len(rows) > limit
        return Page(entries, rows[limit - 1].pk if more else end, more)


NOTIFICATIONS = Notifications()


def show(row: Notification, read: bool = False, user: str | None = None) -> shapes.Notification:
    kind, at = cast(NewsType, row.type), timestamp(row.created_at)
    return shapes.Notification(str(row.pk), kind, at, read, row.game, row.league, row.friend, user)
