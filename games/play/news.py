"""What a person should be told, wherever they are. It goes by the outbox to whoever tells them."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

import msgspec
from django.utils import timezone

from games.models import OutboxEntry
from games.store.game import EventRow, StoredGame
from spyn_api.bus import LocalChannel

NewsType = Literal[
    "friend_request",
    "friend_accepted",
    "invited",
    "invitation_declined",
    "player_joined",
    "player_left",
    "matched",
    "rematch_offered",
    "game_ended",
    "your_turn",
    "deadline_near",
    "round_seated",
    "league_ended",
]

SLOW_CLOCK = timedelta(hours=1)  # from here on, nobody sits waiting for their turn
_NO_GAME = UUID(int=0)
_FOR_THE_HOST: dict[str, NewsType] = {"joined": "player_joined", "left": "player_left"}

published = LocalChannel[None]("news")  # wakes the outbox, as a game's notice does


class News(msgspec.Struct, omit_defaults=True):
    """Whoever caused it isn't told, nor is anyone who has blocked them."""

    type: NewsType
    accounts: list[int]
    by: int | None = None  # None for the server
    game: UUID | None = None
    league: UUID | None = None
    friend: int | None = None  # the id that its one account has for `by`
    # These two make it a reminder, which is told then if the game is still in that turn.
    at: datetime | None = None
    turn: int | None = None


def publish(*news: News) -> None:
    """For what is not a change to a game. Call it in the transaction that causes it."""
    nothing = {"game_id": _NO_GAME, "first_seq": 0, "last_seq": 0, "apps": [], "told": []}
    OutboxEntry.objects.create(
        **nothing, created_at=timezone.now(), news=msgspec.to_builtins(list(news))
    )
    published.publish(None)


def in_entries(entries: Sequence[OutboxEntry]) -> list[News]:
    return msgspec.convert([news for entry in entries for news in entry.news], list[News])


def of_change(game: StoredGame, rows: Sequence[EventRow]) -> Iterator[News]:
    by = rows[0].account

    def news(kind: NewsType, *accounts: int | None) -> Iterator[News]:
        if told := sorted({account for account in accounts if account and account != by}):
            yield News(kind, told, by, game.id, game.league)

    types, turn = {row.type for row in rows}, game.state.turn
    seated = {player.account_id for player in game.seated()} - {None}
    if "created" not in types:
        for kind in sorted(types & _FOR_THE_HOST.keys()):
            yield from news(_FOR_THE_HOST[kind], game.host_id)
    elif game.previous_id:
        yield from news("rematch_offered", game.host_id, *seated)
    elif game.is_match and not game.league:
        yield from news("matched", *seated)
    if game.state.is_over and types & {"finished", "cancelled"}:
        yield from news("game_ended", game.host_id, *seated)
    if turn and "turn_started" in types and game.state.dice == "server" and len(seated) > 1:
        account = game.players[game.state.players[turn.seat]].account_id
        clock = timedelta(seconds=game.state.options.turn_seconds or 0)
        if not clock or clock >= SLOW_CLOCK:
            yield from news("your_turn", account)
        if account and turn.deadline and clock >= SLOW_CLOCK:
            at = turn.deadline - clock / 10
            yield News(
                "deadline_near", [account], None, game.id, game.league, None, at, turn.number
            )
