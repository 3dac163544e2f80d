"""What a deletion takes out of games, what it leaves, and that it can be run again."""

import pytest

from games.models import Game, Participation, Placing, Player, Seat
from games.moderation import batches, erasure
from spyn_api.accounts import aftermath, deletion
from spyn_api.accounts.models import Account
from tests.moderation.test_departures import delete, goes, verified
from tests.support.client import each, ok, types
from tests.support.leagues import League

__all__ = ["goes"]


def traces(account_id):
    columns = {
        Game: ("host", "titled_by", "creator"),
        Player: ("account", "named_by"),
        Seat: ("account",),
        Participation: ("account",),
    }
    return [
        (model.__name__, column)
        for model, names in columns.items()
        for column in names
        if model.objects.filter(**{column: account_id}).exists()
    ]


def history(ana, eva):
    """Ana lost one game, is in another, and watches a third."""
    lost = ana.create(players=[{"name": "Ana"}], title="Ana's party", ref="mine")
    eva.join(lost)
    ana.move(ana.move(lost, "start"), "resign", seat=0)
    playing = ana.move(ana.move(lost, "rematch"), "start")
    return lost, playing, ana.join(eva.create(), watch=True)


def test_only_its_places_point_at_a_deleted_account(ana, eva):
    lost, playing, _watched = history(ana, eva)
    assert len(traces(ana.account["id"])) == 7
    delete(ana)
    assert traces(ana.account["id"]) == []
    places = Placing.objects.filter(account=ana.account["id"]).values_list("place", flat=True)
    assert list(places) == [2, 2]
    for game in (verified(eva, lost), verified(eva, playing)):
        assert (game["title"], each(game, "name")) == (None, ["Player 1", "Eva"])
    assert "host_changed" in types(eva.log(playing))
    assert Game.objects.get(pk=lost["id"]).ref is None


def test_a_deletion_that_is_cut_short_anywhere_resumes_with_no_event_twice(ana, eva, monkeypatch):
    games = history(ana, eva)[:2]
    deletion.shut(Account.objects.get(pk=ana.account["id"]))
    real, runs, left = batches.write_transaction, 0, 0

    def crashing():
        nonlocal left
        if (left := left - 1) < 0:
            raise ConnectionError
        return real()

    monkeypatch.setattr(batches, "write_transaction", crashing)
    while aftermath.follow_up.job(ana.account["id"]):
        left = (runs := runs + 1) // 2  # so that each transaction is the last of some run
        try:
            aftermath.follow_up.finish(ana.account["id"])
        except ConnectionError:
            assert runs < 50
    assert runs > 6
    monkeypatch.undo()
    erasure.erase_from_games(ana.account["id"])
    assert traces(ana.account["id"]) == []
    for game in games:
        log = types(eva.log(game))
        assert [log.count(kind) for kind in ("renamed", "retitled", "resigned")] == [1, 1, 1]


def test_names_that_it_typed_go_and_their_holders_stay_free(ana, eva, nobody):
    seats = [{"name": name, "open": True} for name in ("Ana", "Evita", "Lucecita")]
    game = ana.create(players=[*seats, {"bot": "easy"}, {"bot": "easy", "name": "Ana's bot"}])
    eva.join(game, player=2)
    nobody.guest("Luz").join(game, player=3, name="Luz")
    delete(ana)
    assert each(eva.read(game), "name") == ["Player 2", "Luz", "Bot (easy)", "Player 5"]
    assert list(Player.objects.filter(name_locked=True).values_list("number", flat=True)) == [1]
    ok(eva.change("PATCH", game, "/players/2", {"name": "Eva"}))


def test_one_who_took_a_seat_over_does_not_erase_its_first_holders_name(ana, eva):
    first = ana.create(players=[{"name": "Ana", "open": True}, {"name": "Luz"}])
    ana.move(ana.move(first, "start"), "resign", seat=1)
    eva.join(ana.move(first, "rematch"), player=1)
    delete(eva)
    assert each(ana.read(first), "name") == ["Ana", "Luz"]
    assert not Player.objects.filter(name_locked=True).exists()


@pytest.mark.parametrize("started", [False, True])
def test_a_leagues_table_goes_on_without_its_organiser(ana, eva, goes, started):
    game = ana.read(League(ana, ["Eva", "Luz"]).one_table())
    if started:
        ana.move(game, "start", lives=[6, 6])
    goes(ana)
    eva.join(game, player=1)
    if not started:
        eva.move(game, "start", lives=[6, 6])
    game = eva.move(game, "score", total=36)
    assert (game["winner"], each(game, "name")) == (0, ["Eva", "Luz"])
