"""Keeps a `Participation` row for each account that a game includes."""

from games.models import Participation
from games.store.game import StoredGame
from games.store.sql import touch
from spyn_api.db.sql import Statement, run, time_value

Accounts = dict[int, int | None]  # each with its app

_END = "UPDATE games_participation SET ended_at = %s WHERE game_id = %s"


def update(game: StoredGame, before: Accounts, after: Accounts, watched: set[int]) -> None:
    switched = watched ^ game.watchers.keys()
    if before == after and not switched:
        return
    rows = Participation.objects.filter(game_id=game.id)
    if gone := before.keys() - after.keys():
        rows.filter(account__in=gone).delete()
    for account in switched & before.keys() & after.keys():
        rows.filter(account=account).update(watching=account in game.watchers)
    Participation.objects.bulk_create(
        Participation(
            game_id=game.id,
            account_id=account,
            app=after[account],
            watching=account in game.watchers,
            created_at=game.created_at,
            ended_at=game.times.ended_at,
        )
        for account in after.keys() - before.keys()
    )
    if switched:
        run([touch(game.id)])


def end(game: StoredGame) -> list[Statement]:
    return [(_END, [time_value(game.times.ended_at), game.id.hex])]
