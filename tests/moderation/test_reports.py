import uuid

import pytest

from games.moderation.models import Report
from tests.support.client import ok, refused


def test_a_stranger_reports_a_name_which_the_report_keeps(ana, eva):
    game = ana.create()
    receipt = ok(eva.attempt(game, "reports", {"player": 2, "reason": " Rude "}), 201)
    assert (receipt["game"], receipt["player"], receipt["reason"]) == (game["id"], 2, "Rude")
    assert ana.read(game) == game
    ok(ana.change("PATCH", game, "/players/2", {"name": "Innocent"}))
    report = Report.objects.get(pk=receipt["id"])
    assert (report.name, report.status) == ("Player 2", "open")
    assert (report.account_id, report.reporter_id) == (ana.account["id"], eva.account["id"])


@pytest.mark.parametrize("player", [None, 1])
def test_the_host_answers_for_a_whole_game_and_for_a_bot(ana, eva, player):
    game = ana.create(players=[{"bot": "easy", "name": "Rude"}])
    ok(eva.attempt(game, "reports", {"player": player, "reason": "Spam"}), 201)
    assert Report.objects.get().account_id == ana.account["id"]


def test_one_who_has_left_can_be_reported(ana, eva):
    game = ana.create()
    eva.join(game)
    ok(eva.change("DELETE", game, "/players/3"))
    ok(ana.attempt(game, "reports", {"player": 3, "reason": "Rude"}), 201)
    assert Report.objects.get().name == "Eva"


def test_a_repeat_makes_no_second_report(ana):
    game, key = ana.create(), {"Idempotency-Key": "once"}
    first, second = (ok(ana.attempt(game, "reports", {"reason": "Rude"}, key), 201) for _ in "12")
    assert first == second
    refused(ana.attempt(game, "reports", {"reason": "Other"}, key), 422, "idempotency_key_reused")
    assert Report.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({}, 400),
        ({"reason": " "}, 400),
        ({"reason": "x" * 1001}, 400),
        ({"reason": "a\0b"}, 400),
        ({"reason": "Rude", "player": "1"}, 400),
        ({"reason": "Rude", "player": 3}, 404),
    ],
)
def test_a_faulty_report_is_refused(ana, body, status):
    refused(
        ana.attempt(ana.create(), "reports", body),
        status,
        "invalid" if status == 400 else "player_not_found",
    )
    refused(ana.attempt({"id": uuid.uuid4()}, "reports", body), 404, "game_not_found")
    assert not Report.objects.exists()
