from datetime import timedelta

from django.utils import timezone

from games.models import Game
from spyn_api.accounts.models import IdempotencyKey
from tests.support.client import each, ok, refused

KEY = {"Idempotency-Key": "first"}


def test_a_repeat_gets_the_first_answer_however_the_game_has_moved_on(ana):
    game = ana.online()
    first = ana.attempt(game, "roll", {"seat": 0, "expected_turn": 1}, KEY)
    ended = ana.move(ana.move(game, "reroll", keep=[0]), "resign", seat=0)
    ana.move(ended, "rematch")
    again = ana.attempt(game, "roll/", b'{ "expected_turn":1, "seat":0 }', KEY)
    assert (again.status_code, again.content) == (200, first.content)


def test_a_repeated_creation_makes_one_game_for_each_account(ana, eva):
    made = [ok(client.send("POST", "/games", {}, KEY), 201) for client in (ana, ana, eva)]
    assert made[0] == made[1] != made[2]
    assert Game.objects.count() == 2


def test_a_repeat_shows_names_as_they_are_now_and_none_is_stored(ana):
    body = {"players": [{"name": "Before"}]}
    game = ok(ana.send("POST", "/games", body, KEY), 201)["game"]
    ok(ana.change("PATCH", game, "/players/1", {"name": "After"}))
    again = ok(ana.send("POST", "/games", body, KEY), 201)
    assert (each(again["game"], "name"), again["events"][1]["name"]) == (["After"], "After")
    assert "Before" not in str(list(IdempotencyKey.objects.values()))


def test_someone_who_has_left_still_gets_their_first_answer(ana, eva):
    game = ana.create()
    eva.join(game)
    path = f"/games/{game['id']}/players/3"
    assert ok(eva.send("DELETE", path, None, KEY)) == ok(eva.send("DELETE", path, None, KEY))


def test_a_key_belongs_to_one_request(ana):
    game = ana.online()
    ok(ana.attempt(game, "roll", {}, KEY))
    refused(ana.attempt(game, "stand", {}, KEY), 422, "idempotency_key_reused")
    refused(ana.attempt(game, "roll", {"seat": 0}, KEY), 422, "idempotency_key_reused")
    refused(ana.attempt(ana.online(), "roll", {}, KEY), 422, "idempotency_key_reused")


def test_a_refusal_leaves_the_key_free(ana):
    game = ana.online()
    refused(ana.attempt(game, "stand", {}, KEY), 409, "wrong_phase")
    ok(ana.attempt(game, "roll", {}, KEY))


def test_a_key_is_free_again_after_a_day(ana):
    game = ana.online()
    ok(ana.attempt(game, "roll", {}, KEY))
    IdempotencyKey.objects.update(created_at=timezone.now() - timedelta(hours=24, seconds=1))
    assert ok(ana.attempt(game, "stand", {}, KEY)) == ok(ana.attempt(game, "stand", {}, KEY))


def test_an_unusable_key_is_named(ana):
    for key in ("", "x" * 256):
        problem = refused(ana.send("POST", "/games", {}, {"Idempotency-Key": key}), 400, "invalid")
        assert list(problem["errors"]) == ["Idempotency-Key"]


def test_of_several_faults_the_contracts_first_is_answered(ana, eva):
    game = ana.online()
    for client in (ana, eva):
        ok(client.send("POST", "/games", {}, KEY), 201)
    ana.move(game, "resign", seat=0)
    stale = {"expected_version": 1, "expected_turn": 9}
    refused(eva.attempt({"id": "nonsense"}, "roll", b"{", KEY), 404, "game_not_found")
    refused(eva.attempt(game, "roll", b"{", KEY), 403, "not_a_player")
    refused(ana.attempt(game, "roll", stale | {"faces": [1]}, KEY), 400, "table_dice_only")
    refused(ana.attempt(game, "roll", stale, KEY), 422, "idempotency_key_reused")
    refused(ana.attempt(game, "roll", stale), 409, "stale_version")
    refused(ana.attempt(game, "roll", {"expected_turn": 9}), 409, "game_over")
    refused(ana.attempt(ana.online(), "stand", {"expected_turn": 9, "seat": 1}), 409, "stale_turn")
