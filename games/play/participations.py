"""Keeps a `Participation` row for each account that a game includes."""

from games.models import Participation
from games.store.game import StoredGame
from spyn_api.db.sql import Statement, insert, time_value

Accounts = dict[int, int | None]  # each with its app

_ROW = "games_participation (game_id, account_id, app, watching, created_at, ended_at)"


def update(
    game: StoredGame, before: Accounts, after: Accounts, watched: set[int]
) -> list[Statement]:
    switched = watched ^ game.watchers.keys()
    if before == after and not switched:
        return []
    if gone := before.keys() - after.keys():
        Participation.objects.filter(game=game.id, account__in=gone).delete()
    for account in switched & before.keys() & after.keys():
        row = Participation.objects.filter(game=game.id, account=account)
        row.update(watching=account in game.watchers)
    times = time_value(game.created_at), time_value(game.times.ended_at)
    arrived = after.keys() - before.keys()
    return insert(
        _ROW, [(game.id.hex, one, after[one], one in game.watchers, *times) for one in arrived]
    )


def end(game: StoredGame) -> None:
    Participation.objects.filter(game=game.id).update(ended_at=game.times.ended_at)
