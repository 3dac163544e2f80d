"""What a process remembers never lets a move through, and never refuses one."""

from uuid import UUID

import pytest

from games.models import Game
from games.play.consistency import check
from games.store import recent as recent_module
from games.store.recent import recent
from spyn_api.accounts.models import FOR_GOOD, Account, Token
from tests.support.client import each, ok, refused, types

pytestmark = pytest.mark.postgres


@pytest.fixture
def game(ana, eva):
    """Both have moved here, so the game and their tokens are remembered. Ana is in turn."""
    game = ana.create(1, dice="table", scorers="anyone")
    eva.join(game)
    ana.move(game, "start", lives=[30, 30])
    ana.move(game, "score", total=30)
    game = eva.move(game, "score", total=30)
    assert UUID(game["id"]) in recent
    return game


def elsewhere(game, act):
    """As if another server had done it: this one still has the game as it was."""
    seen = recent.take(UUID(game["id"]))
    result = act()
    recent.keep(seen, seen.revision)
    return result


def test_a_move_builds_on_one_made_elsewhere(ana, game):
    elsewhere(game, lambda: ana.move(game, "score", total=33))
    assert each(ana.move(game, "score", total=31), "life") == [29, 27]
    assert check(UUID(game["id"])) == []


def test_a_move_that_only_the_stale_game_refuses_is_made(ana, game):
    rolled = elsewhere(game, lambda: ana.move(game, "roll", faces=[6] * 6))
    assert each(ana.move(game, "stand", expected_version=rolled["version"]), "life") == [30, 24]


def test_a_move_that_only_the_stale_game_allows_is_refused(ana, game):
    elsewhere(game, lambda: ana.move(game, "score", total=33))
    body = {"total": 31, "expected_version": game["version"]}
    refused(ana.attempt(game, "score", body), 409, "stale_version")


def test_changes_that_add_no_event_are_seen(ana, game, nobody):
    leo = nobody.guest("Leo")
    leo.join(game, watch=True)
    leo.move(game, "score", total=30)
    elsewhere(game, lambda: leo.move(game, "leave"))
    refused(leo.attempt(game, "score", {"total": 30}), 403, "not_a_player")
    ana.move(game, "score", total=30)
    Game.objects.update(locked=True)
    refused(ana.attempt(game, "score", {"total": 30}), 409, "result_locked")


@pytest.mark.parametrize("body", [{"total": 30}, {"total": 3}, {"total": 30, "seat": 1}, b"{"])
def test_a_revoked_token_or_a_ban_is_the_answer_to_any_move(ana, eva, game, nobody, body):
    Token.objects.filter(account=ana.account["id"]).delete()
    Account.objects.filter(pk=eva.account["id"]).update(banned_until=FOR_GOOD)
    seen = recent.take(UUID(game["id"]))
    for caller, status, code in ((ana, 401, "invalid_token"), (eva, 403, "banned")):
        recent.keep(seen, seen.revision)
        refused(caller.attempt(game, "score", body), status, code)
    assert nobody.read(game)["version"] == game["version"]


def test_a_repeat_that_would_be_legal_again_gets_its_first_answer(ana, game):
    key = {"Idempotency-Key": "k"}
    first = ok(ana.attempt(game, "score", {"total": 31}, key))
    ana.move(game, "score", total=30)
    assert ok(ana.attempt(game, "score", {"total": 31}, key)) == first
    ana.move(game, "score", total=30)
    refused(ana.attempt(game, "score", {"total": 32}, key), 422, "idempotency_key_reused")
    assert types(ana.log(game)).count("stood") == 5


def test_a_profile_made_private_is_gone_from_the_next_move(
    ana, eva, game, django_capture_on_commit_callbacks
):
    for public, shown in ((True, eva.account["id"]), (False, None)):
        with django_capture_on_commit_callbacks(execute=True):
            ok(eva.send("PATCH", "/accounts/me", {"public": public}))
        assert each(ana.move(game, "score", total=30), "account")[1] == shown


def test_only_so_many_seats_are_remembered(ana, monkeypatch):
    monkeypatch.setattr(recent_module, "MAX_SEATS", 5)
    games = [UUID(ana.online()["id"]) for _ in range(3)]
    assert [game in recent for game in games] == [False, True, True]
