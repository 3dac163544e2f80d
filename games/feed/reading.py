"""A page of a feed. Events come from the games' logs, with the names that players have today."""

from typing import Any, NamedTuple

from games.feed.models import Mark
from games.feed.shapes import FeedEntry
from games.jobs import outbox
from games.shapes.event_fields import NAMED_TYPES
from games.shapes.events import show_event
from games.store.game import EventRow
from spyn_api.db import sql

_MARK = "SELECT position FROM feed_mark WHERE name = %s"
_RUNS = """
    SELECT position, last_seq - first_seq + 1 FROM feed_run
    WHERE account_id = %s AND position > %s ORDER BY position LIMIT %s
"""
# The first and the last run may be needed only in part. A purged game's runs find nothing.
_ENTRIES = f"""
    SELECT r.position - r.last_seq + e.seq, g.id,
        CASE WHEN r.account_id IN (g.creator, g.creator_app) THEN g.ref END,
        CASE WHEN e.type IN ({", ".join(f"'{name}'" for name in sorted(NAMED_TYPES))}) THEN
            (SELECT name FROM games_player p WHERE series_id = g.series_id AND number = e.player)
        END,
        {", ".join(f"e.{column}" for column in EventRow._fields)}
    FROM feed_run r JOIN games_game g ON g.id = r.game_id JOIN games_event e ON e.game_id = g.id
        AND e.seq >= CASE WHEN r.position = %s THEN r.last_seq - %s ELSE r.first_seq END
        AND e.seq <= CASE WHEN r.position = %s THEN r.last_seq - %s ELSE r.last_seq END
    WHERE r.account_id = %s AND r.position BETWEEN %s AND %s ORDER BY 1
"""


class Page(NamedTuple):
    entries: list[FeedEntry]
    position: int  # the feed has been read up to here
    more: bool


def mark(name: str) -> int:
    rows = sql.fetch(_MARK, name)
    return int(rows[0][0]) if rows else 0


def now() -> int:
    """The position after all that has been answered, some of which is still in the outbox."""
    outbox.dispatch(wait=True)
    return mark(Mark.NEWEST)


def read(account_id: int, after: int, limit: int, upto: int | None = None) -> Page:
    """With nothing more to read, the page ends at the newest position of all feeds.

    So the cursor of a quiet feed keeps moving, and doesn't expire.
    """
    end = upto or mark(Mark.NEWEST)
    (runs,) = sql.run([(_RUNS, [account_id, after, limit + 1])])
    # Each as the run's position, and the first and last position that the page takes from it.
    parts: list[tuple[int, int, int]] = []
    room, more = limit, False
    for position, length in runs:
        first, last = max(position - length, after) + 1, min(position, end)
        if first > end:
            break
        more = last - first >= room
        if room:
            parts.append((position, first, min(last, first + room - 1)))
        if more:
            break
        room -= last - first + 1
    if not parts:
        return Page([], end, more=False)
    (oldest, first, _), (newest, _, last) = parts[0], parts[-1]
    values = [oldest, oldest - first, newest, newest - last, account_id, oldest, newest]
    rows = sql.fetch(_ENTRIES, *values)
    return Page([_entry(*row) for row in rows], last if more else end, more)


def _entry(position: int, game_id: Any, ref: str | None, name: str | None, *row: Any) -> FeedEntry:
    event = EventRow._make(row)
    event = event._replace(at=sql.as_time(event.at))
    return FeedEntry(str(position), sql.as_uuid(game_id), ref, show_event(event, name))
