import pytest

from games.moderation.models import Action, Report
from tests.support.client import each, ok, refused, types


def test_a_game_is_cancelled_in_its_log_and_audited(ana, moderator):
    game = ana.online()
    moderator.act("cancel_game", game["id"], reason="Spam in every name")
    assert ana.read(game)["status"] == "cancelled"
    assert ana.log(game)[-1]["reason"] == "moderator"
    entry = Action.objects.get()
    assert (entry.moderator, entry.moderator_name) == (moderator.account, "marta")
    assert (entry.kind, entry.reason) == ("cancel_game", "Spam in every name")
    assert str(entry.game_id) == game["id"]


def test_an_action_needs_a_reason(ana, moderator):
    game = ana.online()
    assert (
        "reason" in moderator.attempt("cancel_game", game["id"], reason=" ").context["form"].errors
    )
    assert ana.read(game) == game


def test_a_refused_action_says_why_and_is_not_audited(ana, moderator):
    game = ana.play_out(ana.online())
    assert "This game is over" in moderator.attempt("cancel_game", game["id"]).text
    assert "This game is over" in moderator.attempt("remove_player", game["id"], 1).text
    assert "already off the lobby" in moderator.attempt("unlist_game", game["id"]).text
    assert "not banned" in moderator.attempt("unban", ana.account["id"]).text
    assert not Action.objects.exists()


def test_a_removed_player_leaves_a_waiting_game(ana, moderator):
    game = ana.create(3)
    moderator.act("remove_player", game["id"], 2)
    assert each(ana.read(game), "id") == [1, 3]


def test_a_removal_in_play_cannot_be_undone(ana, moderator):
    game = ana.table([10, 10, 10])
    moderator.act("remove_player", game["id"], 1)
    game = ana.read(game)
    assert (each(game, "life"), game["turn"]["seat"]) == ([0, 10, 10], 1)
    refused(ana.attempt(game, "undo"), 409, "nothing_to_undo")


def test_a_game_taken_off_the_lobby_stays_off(ana, nobody, moderator):
    game = ana.create(listed=True)
    moderator.act("unlist_game", game["id"])
    assert nobody.pages("/games") == []
    assert types(ana.log(game))[-1] == "configured"
    refused(ana.change("PATCH", game, body={"listed": True}), 403, "listing_locked")


def test_a_game_with_a_full_log_can_still_be_moderated(ana, moderator, settings):
    game = ana.online(3, listed=True)
    settings.SPYN_MAX_EVENTS = game["version"]
    moderator.act("unlist_game", game["id"])
    moderator.act("replace_name", game["id"], 1, name="Nice")
    assert types(ana.log(game))[-2:] == ["configured", "renamed"]


def test_a_report_is_closed_once(ana, moderator):
    first, second = (ok(ana.attempt(ana.create(), "reports", {"reason": "x"}), 201) for _ in "12")
    moderator.act("resolve_report", first["id"])
    moderator.act("dismiss_report", second["id"])
    assert "has closed this report" in moderator.attempt("dismiss_report", first["id"]).text
    assert [report.status for report in Report.objects.order_by("id")] == ["resolved", "dismissed"]
    assert [entry.report_id for entry in Action.objects.order_by("id")] == [
        first["id"],
        second["id"],
    ]


def test_a_second_rematch_does_not_put_a_series_back_on_the_lobby(ana, moderator):
    game = ana.move(ana.online(listed=True), "resign", seat=0)
    again = ana.move(game, "rematch")
    moderator.act("unlist_game", again["id"])
    ana.move(again, "cancel")
    assert (again["listed"], ana.move(game, "rematch")["listed"]) == (True, False)


@pytest.mark.parametrize("started", [False, True])
def test_hosting_passes_on_with_the_hosts_last_seat(ana, eva, nobody, moderator, started):
    game = eva.join(ana.create(2))
    nobody.guest("Luz").join(game)
    if started:
        ana.move(game, "start")
    moderator.act("remove_player", game["id"], 2)
    assert ana.read(game)["host"]
    moderator.act("remove_player", game["id"], 1)
    assert (ana.read(game)["host"], eva.read(game)["host"]) == (False, True)
    eva.move(game, "resign", seat=2) if started else eva.move(game, "cancel")
    ok(eva.send("POST", "/games/import", eva.get(f"/games/{game['id']}/export")), 201)


def test_a_waiting_game_ends_with_a_host_who_has_no_heir(ana, moderator):
    game = ana.create(players=[{"name": "Ana"}, {"bot": "easy"}])
    moderator.act("remove_player", game["id"], 1)
    assert ana.read(game)["status"] == "cancelled"
