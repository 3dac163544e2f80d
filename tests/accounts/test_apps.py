from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from spyn_api.accounts import bans
from spyn_api.accounts.models import FOR_GOOD, Account, Token
from tests.support.apps import App, User
from tests.support.client import Client, each, ok, refused

ME = "/accounts/me"


@pytest.fixture
def app(nobody):
    return App.made(nobody.http)


def manage(*arguments):
    call_command(*arguments, stdout=(output := StringIO()))
    return output.getvalue().splitlines()


def test_keys_are_made_rotated_and_revoked_by_command(nobody):
    old = Client(nobody.http, manage("create_app", "Dados 🎲")[-1])
    account, [key] = old.get(ME), old.pages("/tokens")
    assert account["name"] == "Dados 🎲"
    assert old.token not in str(Token.objects.values().get())
    new = Client(nobody.http, manage("app_keys", account["id"], "--add")[-1])
    assert old.get(ME) == new.get(ME)
    assert len(manage("app_keys", account["id"], "--revoke", key["id"])) == 1
    refused(old.send("GET", ME), 401, "invalid_token")
    assert new.get(ME) == account


def test_the_commands_name_what_is_wrong(app, ana):
    for arguments, said in [
        (("create_app", " "), "can't be a name"),
        (("app_keys", ana.account["id"], "--add"), "Dice bot"),
        (("app_keys", app.account["id"], "--revoke", ana.pages("/tokens")[0]["id"]), "no key"),
    ]:
        with pytest.raises(CommandError, match=said):
            manage(*arguments)


def test_a_user_is_made_once_and_then_renamed(app):
    eva = app.user("chat:U_1.a@b-c", "Eva")
    renamed = ok(app.send("PUT", f"/app/users/{eva.ref}", {"name": "Evita"}))
    assert renamed == eva.account | {"name": "Evita"} == app.get(f"/app/users/{eva.ref}")
    assert (eva.get(ME)["id"], eva.get(ME)["name"]) == (renamed["id"], "Evita")


def test_a_repeat_with_its_key_gets_the_first_status(app):
    for method, body, status in [("PUT", {"name": "Eva"}, 201), ("DELETE", None, 204)]:
        for _ in range(2):
            answer = app.send(method, "/app/users/eva", body, {"Idempotency-Key": method})
            assert answer.status_code == status


@pytest.mark.parametrize("ref", ["a%20b", "ñ", "x" * 201, "%00", "%23abc", "a%0A"])
def test_a_ref_has_few_characters(app, ref):
    problem = refused(app.send("PUT", f"/app/users/{ref}", {"name": "Eva"}), 400, "invalid")
    assert list(problem["errors"]) == ["ref"]
    refused(app.send("GET", f"/app/users/{ref}"), 404, "user_not_found")


@pytest.mark.parametrize("ref", ["", "EVA", "eva,eva", "x" * 500])
def test_an_unknown_user_never_falls_back_on_the_app(app, ref):
    app.user("eva")
    refused(User(app, ref).send("GET", ME), 404, "user_not_found")


def test_only_a_key_can_name_a_user(app, ana, nobody):
    eva = app.user("eva")
    for client in (ana, nobody, app.device(eva)):
        refused(User(client, "eva").send("GET", "/games"), 403, "key_needed")
    for client in (eva, app.device(eva)):
        refused(client.send("GET", "/app/users/eva"), 403, "key_needed")


def test_one_app_never_sees_anothers_users(app, nobody):
    other, eva = App.made(nobody.http), app.user("eva")
    refused(User(other, "eva").send("GET", ME), 404, "user_not_found")
    for method, path in [("GET", ""), ("DELETE", ""), ("POST", "/tokens"), ("PUT", "/ban")]:
        refused(other.send(method, f"/app/users/eva{path}"), 404, "user_not_found")
    assert other.user("eva").account["id"] != eva.account["id"]


def test_a_key_alone_cannot_take_the_app_over(app):
    key = app.pages("/tokens")[0]["id"]
    for request in [
        ("PATCH", ME, {"name": "Mine"}),
        ("DELETE", ME),
        ("POST", "/tokens/links", {}),
        ("DELETE", f"/tokens/{key}"),
    ]:
        refused(app.send(*request), 403, "user_needed")
    refused(app.user("eva").send("DELETE", f"/tokens/{key}"), 404, "not_found")


def test_a_link_made_for_a_user_signs_in_as_that_user(app, nobody):
    eva = app.user("eva")
    link = ok(eva.send("POST", "/tokens/links"), 201)["link"]
    assert ok(nobody.send("POST", "/tokens", {"link": link}), 201)["account"] == eva.get(ME)


def test_each_user_has_seats_and_idempotency_keys_of_its_own(app):
    eva, leo, key = app.user("eva"), app.user("leo"), {"Idempotency-Key": "same"}
    games = [ok(user.send("POST", "/games", {}, key), 201)["game"] for user in (eva, leo)]
    assert [each(game, "name") for game in games] == [["Eva"], ["Leo"]]
    assert each(leo.join(games[0]), "mine") == [False, True]
    assert each(app.device(eva).read(games[0]), "mine") == [True, False]


def test_a_user_is_authenticated_in_one_query(app, django_assert_num_queries):
    eva = app.user("eva")
    eva.get(ME)  # the first request in a minute also records that she is online
    with django_assert_num_queries(1):
        refused(eva.send("GET", "/games/none"), 404, "game_not_found")


def test_the_apps_ban_stops_one_user_on_every_device(app):
    eva, leo = app.user("eva"), app.user("leo")
    phone, game = app.device(eva), leo.create(1)
    eva.join(game)
    leo.move(game, "start")
    banned = ok(app.send("PUT", "/app/users/eva/ban", {}))
    assert banned == eva.account | {"banned": True}
    for client in (eva, phone):
        refused(client.send("GET", ME), 403, "banned")
    refused(app.send("POST", "/app/users/eva/tokens", {}), 403, "banned")
    assert leo.read(game)["winner"] == 0
    assert app.send("DELETE", "/app/users/eva/ban").status_code == 204
    assert phone.get(ME) == eva.get(ME)


def test_the_apps_ban_can_end_by_itself(app):
    eva, until = app.user("eva"), timezone.now() + timedelta(hours=1)
    assert ok(app.send("PUT", "/app/users/eva/ban", {"until": until.isoformat()}))["banned_until"]
    refused(eva.send("GET", ME), 403, "banned")
    with time_machine.travel(until):
        assert eva.get(ME)["name"] == "Eva"
        assert app.get("/app/users/eva") == eva.account


@pytest.mark.parametrize("until", ["2001-01-01T00:00:00Z", "soon", 7, "9999-12-31T23:59:59-12:00"])
def test_a_ban_ends_at_a_time_to_come(app, until):
    app.user("eva")
    problem = refused(app.send("PUT", "/app/users/eva/ban", {"until": until}), 400, "invalid")
    assert list(problem["errors"]) == ["until"]


def test_a_moderators_ban_outlasts_all_that_the_app_can_do(app):
    eva = app.user("eva")
    bans.ban(eva.account["id"], FOR_GOOD)
    app.send("DELETE", "/app/users/eva/ban")
    refused(eva.send("GET", ME), 403, "banned")
    for _ in range(2):
        assert app.send("DELETE", "/app/users/eva").status_code == 204
        assert not Account.objects.filter(ref__contains="eva").exists()
        again = app.user("eva")
        assert again.account["banned_by_moderator"]
        refused(again.send("GET", ME), 403, "banned")
    Account.objects.filter(pk=again.account["id"]).update(banned_until=None)
    app.send("DELETE", "/app/users/eva")
    assert app.user("eva").get(ME)["name"] == "Eva"


def test_a_deleted_user_leaves_no_name_and_no_ref(app, ana):
    eva, game = app.user("eva"), ana.create(1)
    phone = app.device(eva)
    eva.join(game)
    ana.move(game, "start")
    assert app.send("DELETE", "/app/users/eva").status_code == 204
    refused(phone.send("GET", ME), 401, "invalid_token")
    refused(eva.send("GET", ME), 404, "user_not_found")
    left = app.read(game)["players"][1]
    assert (left["name"], left["ref"]) == ("Player 2", None)


def test_refs_are_shown_to_their_own_app_alone(app, ana, nobody):
    other = App.made(nobody.http)
    eva, leo, max_ = app.user("eva"), app.user("leo"), other.user("max")
    game = ok(eva.send("POST", "/games", {"ref": "room:7"}), 201)["game"]
    for client in (leo, max_, ana):
        client.join(game)

    def refs(client):
        return client.read(game)["ref"], each(client.read(game), "ref")

    assert refs(app) == ("room:7", ["eva", "leo", None, None])
    assert refs(other) == (None, [None, None, "max", None])
    assert refs(ana) == refs(nobody) == refs(app.device(leo)) == (None, [None] * 4)
    assert refs(eva)[0] == "room:7"


def test_an_app_finds_its_users_games(app, ana, nobody):
    eva, other = app.user("eva"), App.made(nobody.http)
    made, joined = eva.online(ref="room:7"), ana.create(1)
    other.user("max").create(ref="room:7")
    eva.join(joined)
    ana.create()
    rematch = eva.move(eva.move(made, "resign", seat=0), "rematch")

    def found(query):
        return {game["id"] for game in app.pages(f"/games?{query}")}

    assert found("mine=true") == {made["id"], rematch["id"], joined["id"]}
    assert found("ref=room:7") == {made["id"], rematch["id"]}


def test_a_suspended_app_stops_with_all_its_users(app, ana):
    eva = app.user("eva")
    phone = app.device(eva)
    Account.objects.filter(pk=app.account["id"]).update(suspended_at=timezone.now())
    for client in (app, eva, phone):
        refused(client.send("GET", ME), 403, "app_suspended")
    assert ana.get(ME) == ana.account


def test_a_user_at_its_limit_leaves_the_others_theirs(app, settings):
    settings.SPYN_THROTTLE = True
    settings.SPYN_RATES = settings.SPYN_RATES | {"games": (2, 3600), "games_by_address": (1, 3600)}
    eva, leo = app.user("eva"), app.user("leo")
    assert [eva.send("POST", "/games", {}).status_code for _ in range(30)] == [201] * 2 + [429] * 28
    leo.create()
