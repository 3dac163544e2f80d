"""A replaced or erased name is gone from everything that is served."""

from unittest.mock import Mock

import pytest
import time_machine
from django.utils import timezone

from games.moderation import batches, replacing
from games.moderation.models import Action, Report
from spyn_api.jobs.queue import run_due
from spyn_api.jobs.tasks import LEASE
from tests.support.client import each, ok, refused, types

RUDE = "Grosería"
SERVED = ["", "?version=3", "/events", "/turns", "/export", "/sheet", "/sheet.csv"]


@pytest.fixture
def rude(nobody):
    return nobody.guest(RUDE)


def join_again(client, game):
    return client.send("POST", "/games/join", {"code": game["code"]}, {"Idempotency-Key": "join"})


@pytest.fixture
def rounds(ana, eva, rude):
    """The rude player sits in the first, leaves the second, and was never in the third."""
    first = ana.create(1)
    rude.join(first)
    ok(join_again(eva, first))
    ana.move(ana.move(ana.move(first, "start"), "roll"), "stand")
    for client, seat in ((rude, 1), (eva, 2)):
        client.attempt(first, "resign", {"seat": seat})
    second = ana.move(first, "rematch")
    ok(rude.change("DELETE", second, "/players/2"))
    eva.move(ana.move(second, "start"), "resign", seat=1)
    return first, second, ana.move(second, "rematch")


@pytest.fixture(params=["replaced", "erased"])
def take_name(request, rude, moderator):
    def take(game):
        if request.param == "replaced":
            moderator.act("replace_name", game["id"], 2)
        else:
            assert rude.send("DELETE", "/accounts/me").status_code == 204

    return take


def test_the_name_is_gone_from_every_round(ana, eva, rounds, take_name):
    def served():
        answers = [ana.change("GET", game, path) for game in rounds for path in SERVED]
        answers += [ana.send("GET", "/games"), join_again(eva, rounds[0])]
        assert {answer.status_code for answer in answers} == {200}
        return [answer.url.path for answer in answers if RUDE[:6] in answer.text]

    assert len(served()) >= 10
    take_name(rounds[0])
    assert served() == []


def test_each_round_that_had_the_player_is_told_and_its_log_only_grows(ana, rounds, take_name):
    before = [ana.log(game) for game in rounds]
    take_name(rounds[0])
    added = []
    for game, earlier in zip(rounds, before, strict=True):
        log = ana.log(game)
        assert [e | {"name": 0} for e in log[: len(earlier)]] == [e | {"name": 0} for e in earlier]
        added.append([(e["type"], e["player"], e["name"]) for e in log[len(earlier) :]])
    assert added == [[("renamed", 2, "Player 2")]] * 2 + [[]]


def test_exports_still_verify(ana, rounds, take_name):
    take_name(rounds[0])
    for game in rounds[:2]:
        ok(ana.send("POST", "/games/import", ana.get(f"/games/{game['id']}/export")), 201)


def test_the_host_cannot_rename_the_player_back(ana, rounds, take_name):
    take_name(rounds[0])
    refused(ana.change("PATCH", rounds[0], "/players/2", {"name": RUDE}), 403, "name_locked")


def test_the_account_cannot_bring_the_name_back(ana, rude, moderator):
    game, elsewhere = ana.create(1), ok(rude.send("POST", "/games", {}), 201)["game"]
    rude.join(game)
    rude.join(game, name="Friend")
    moderator.act("replace_name", game["id"], 2, name="Amable")
    assert each(ana.read(game), "name") == ["Player 1", "Amable", "Friend"]
    assert each(rude.read(elsewhere), "name") == ["Amable"]
    assert each(rude.join(ana.create(1)), "name") == ["Player 1", "Amable"]
    again = {"name": "GROSERIA"}
    for response in (
        rude.change("PATCH", game, "/players/2", {"name": "Anything"}),
        rude.change("PATCH", game, "/players/3", again),
        rude.send("POST", "/games/join", {"code": game["code"]} | again),
        rude.send("POST", "/games", {"players": [{"bot": "easy"} | again]}),
        rude.send("PATCH", "/accounts/me", again),
    ):
        refused(response, 403, "name_locked")


def test_a_namesake_keeps_the_name(ana, rude, moderator):
    game = ana.create(players=[{"name": RUDE}])
    rude.join(game)
    moderator.act("replace_name", game["id"], 2)
    assert each(ana.read(game), "name") == [RUDE, "Player 2"]
    assert types(ana.log(game)).count("renamed") == 1


def test_moderators_alone_keep_the_old_name(ana, rude, moderator):
    game = rude.join(ana.create(1))
    ok(ana.attempt(game, "reports", {"player": 2, "reason": "Look"}), 201)
    moderator.act("replace_name", game["id"], 2)
    entry = Action.objects.get()
    assert (Report.objects.get().name, entry.name, entry.new_name) == (RUDE, RUDE, "Player 2")


@pytest.mark.parametrize("name", ["x" * 41, "a\u202eb", "\u200b"])
def test_a_replacement_is_held_to_the_rules_for_names(ana, moderator, name):
    response = moderator.attempt("replace_name", ana.create()["id"], 1, name=name)
    assert list(response.context["form"].errors) == ["name"]


def test_a_name_dropped_after_its_report_cannot_be_taken_up_again(ana, rude, moderator):
    game = rude.join(ana.create(1))
    report = ok(ana.attempt(game, "reports", {"player": 2, "reason": "Look"}), 201)
    ok(rude.change("PATCH", game, "/players/2", {"name": "Innocent"}))
    page = f"/admin/games/game/{game['id']}/players/2/replace-name/?report={report['id']}"
    assert moderator.http.post(page, {"reason": "Seen"}).status_code == 302
    assert rude.get("/accounts/me")["name"] == "Player 2"
    refused(rude.send("PATCH", "/accounts/me", {"name": RUDE}), 403, "name_locked")


@pytest.mark.parametrize("committed", range(4))
def test_a_replacement_that_is_cut_short_resumes(ana, rude, moderator, monkeypatch, committed):
    games = [ana.create(1) for _ in range(3)]
    for game in games:
        rude.join(game)
    titled = rude.create(0, title=RUDE)
    league = ok(rude.send("POST", "/leagues", {"name": RUDE}), 201)
    transactions = [batches.write_transaction] * committed + [Mock(side_effect=ConnectionError)]
    with monkeypatch.context() as patch:
        patch.setattr(batches, "write_transaction", lambda: transactions.pop(0)())
        with pytest.raises(ConnectionError):
            moderator.act("replace_name", games[0]["id"], 2)

    run_due()  # too soon: its own server may still be at work
    assert ana.read(titled)["title"] == RUDE
    with time_machine.travel(timezone.now() + LEASE):
        run_due()
    for game in games:
        assert each(ana.read(game), "name") == ["Player 1", "Player 2"]
        assert types(ana.log(game)).count("renamed") == 1
    assert ana.read(titled)["title"] is None
    assert ana.get(f"/leagues/{league['id']}")["name"] != RUDE
    assert not replacing.remove_elsewhere.job(Action.objects.get().pk)
