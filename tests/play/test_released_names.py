"""A script written against 0.1's write path still works."""

from uuid import UUID

from games.play.consistency import check
from games.rules import commands as c
from games.store.load import load_game
from games.write.change import Change, changing
from spyn_api.db.transaction import write_transaction
from tests.support.client import each


def test_a_game_is_changed_through_games_write(ana):
    game = ana.table([20, 20])
    game_id = UUID(game["id"])
    with changing(game_id, moderated=True) as change:
        change.apply(c.Score(33))
    with write_transaction():
        change = Change(load_game(game_id, lock=True), ana.account["id"])
        change.apply(c.Score(31))
        change.save()
    assert each(ana.read(game), "life") == [19, 17]
    assert [event["actor"] for event in ana.log(game) if event["type"] == "stood"] == [None, 1]
    assert check(game_id) == []
