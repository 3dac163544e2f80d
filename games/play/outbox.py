"""What others must hear of a change, as a row in its transaction. `games.jobs.outbox` reads it."""

from collections.abc import Iterator, Sequence

import msgspec
from django.utils import timezone

from games.play import news
from games.rules.state import State
from games.store.game import EventRow, StoredGame
from spyn_api.db.sql import Statement, insert, time_value

_ENTRY = """games_outboxentry
    (game_id, first_seq, last_seq, created_at, league, outcome, apps, told, news)"""
_FOR_THE_SEAT = frozenset({"turn_started", "joined"})
_FOR_EVERYONE = frozenset(
    {"started", "finished", "cancelled", "rematched", "seat_taken", "host_changed"}
)


def entry(
    game: StoredGame,
    before: State,
    rows: Sequence[EventRow],
    accounts: dict[int, int | None],
    ended_anew: bool,
    untold: set[int],
) -> list[Statement]:
    """`accounts` are those in the game before or after the change, each with its app."""
    outcome = (game.state.status if game.state.is_over else "reopened") if ended_anew else ""
    apps = sorted({app for app in accounts.values() if app})
    is_an_import = game.imported and rows[0].seq == 1
    told = [] if is_an_import else list(_told(game, before, rows, sorted(accounts.keys() - untold)))
    its_news = [] if is_an_import else list(news.of_change(game, rows))
    if not (outcome or apps or told or its_news):
        return []
    values = (
        *(game.id.hex, rows[0].seq, rows[-1].seq, time_value(timezone.now())),
        *(game.league and game.league.hex, outcome),
        *(msgspec.json.encode(value).decode() for value in (apps, told, its_news)),
    )
    return insert(_ENTRY, [values])


def deliveries(game: StoredGame, rows: Sequence[EventRow]) -> int:
    """About how many entries these events add to the feeds of everyone in the game."""
    return sum(row.type in _FOR_EVERYONE for row in rows) * len(game.accounts())


def _told(
    game: StoredGame, before: State, rows: Sequence[EventRow], everyone: list[int]
) -> Iterator[tuple[int, list[int]]]:
    finished = before.status == "finished"
    for row in rows:
        if row.type in _FOR_THE_SEAT and row.player:
            if account := game.players[row.player].account_id:
                yield row.seq, [account]
        elif row.type in _FOR_EVERYONE or (row.type == "undone" and finished):
            yield row.seq, everyone
            finished &= row.type != "undone"
