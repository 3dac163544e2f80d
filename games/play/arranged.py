"""Games that the server arranges for others: quick matches, and a league's tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone

from games.models import Game, Player, Seat, Series
from games.play import new_game, seating, standing
from games.play.change import Change
from games.play.hooks import Newcomer
from games.rules import commands as c
from games.rules.options import MIN_PLAYERS, DiceKind, Options
from games.rules.schedule import LONGEST_WAIT
from games.store.game import LeagueTable, StoredGame
from spyn_api.accounts.actor import SERVER
from spyn_api.db.sql import merged, run
from spyn_api.db.transaction import write_transaction

__all__ = [
    "Newcomer",
    "arrange",
    "arrange_all",
    "hand_seat",
    "leave_league",
    "run_out",
    "set_locked",
]


def arrange(*, seats: Sequence[Newcomer], **terms: Any) -> StoredGame:
    return arrange_all(lineups=[seats], **terms)[0]


def arrange_all(
    *,
    dice: DiceKind,
    options: Options,
    lineups: Sequence[Sequence[Newcomer]],
    host_id: int | None = None,
    title: str | None = None,
    league: UUID | None = None,
    tables: Sequence[LeagueTable] = (),
    ref: tuple[str | None, int | None, int | None] = (None, None, None),
    rated: bool = False,
    ready_within: timedelta | None = None,
    start_within: timedelta = LONGEST_WAIT,
) -> list[StoredGame]:
    """A game for each lineup. Players' ids count from 1; the host holds seats with no account.

    With `ready_within` they are matches. An account that is banned or deleted is refused.
    `ref` comes with the account and the app that may read it.
    """
    if ready_within:
        most = None if league else max(map(len, lineups))
        options = replace(options, ready_check=True, max_players=most)
    columns = {
        "host_id": host_id,
        "title": title,
        "titled_by_id": host_id if title else None,
        "league": league,
        **dict(zip(("ref", "creator", "creator_app"), ref, strict=True)),
        "rated": rated,
        "is_match": bool(ready_within),
        "due_at": timezone.now() + (ready_within or start_within),
    }
    with write_transaction():
        series = Series.objects.bulk_create(Series() for _ in lineups)
        changes = new_game.begin_all(
            SERVER, dice, options, [columns | {"series_id": s.pk} for s in series]
        )
        players = [
            player
            for change, seats in zip(changes, lineups, strict=True)
            for player in _seat(change, seats)
        ]
        games = [change.game for change in changes]
        seating.add_players(games, players)
        for game, table in zip(games, tables, strict=False):
            game.sit_at(table)
        run(merged(statement for change in changes for statement in change.statements()))
    return games


def _seat(change: Change, seats: Sequence[Newcomer]) -> Iterator[Player]:
    holders: dict[int | None, int] = {}
    for number, seat in enumerate(seats, 1):
        change.apply(c.Join(number, ready=seat.ready, open=seat.open))
        account_id = seat.account_id or change.game.host_id
        yield Player(
            series_id=change.game.series_id,
            number=number,
            name=seat.name,
            named_by_id=seat.named_by or account_id,
            account_id=account_id,
            holder=holders.setdefault(account_id, len(holders) + 1),
        )


def run_out(change: Change) -> None:
    """The time to get ready is up. A league's match starts, by itself, with those who are."""
    state = change.game.state
    if change.game.league and len(state.ready) >= MIN_PLAYERS:
        seating.vacate(change, (player for player in state.players if player not in state.ready))
    else:
        change.apply(c.Cancel("no_show"))


def hand_seat(change: Change, player: int, account_id: int | None) -> None:
    """Gives a member's seat to the account that has claimed them, or to nobody."""
    game = change.game
    if account_id is None:
        seating.release(change, player)
        return
    if game.stored_account(game.players[player]) != account_id:
        change.apply(c.OpenSeat(player))
        seating.transfer(change, player, account_id)
        game.watchers.pop(account_id, None)
    change.apply(c.OpenSeat(player, False))


def leave_league(change: Change) -> None:
    """It becomes an ordinary game. An organiser who ran it now hosts it as anyone would."""
    game = change.game
    vacant = [one for one in game.seated() if game.stored_account(one) != one.account_id]
    if game.is_run_by_league and game.host_id not in standing.accounts_of(game, lock=True):
        game.host_id = game.host_app_id = None
        game.players |= {one.number: one.held_by(None, None, None, None) for one in vacant}
    rows = [player.row_id for player in vacant]
    Seat.objects.filter(game=game.id, player__in=rows).update(account=game.host_id)
    Player.objects.filter(pk__in=rows, account=None).update(account=game.host_id)
    Game.objects.filter(pk=game.id).update(league=None, locked=False, host=game.host_id)
    game.league = game.table = None


def set_locked(game_ids: Collection[UUID], locked: bool) -> None:
    """It waits for a change under way. While a game is locked, no player can alter its play."""
    Game.objects.filter(pk__in=game_ids).update(locked=locked)
