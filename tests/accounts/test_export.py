from django.apps import apps

from spyn_api.accounts import export
from spyn_api.accounts.models import Account, Token
from tests.support.client import ok

# Some columns hold an account's id with no foreign key.
NAMES_OF_ACCOUNTS = {"account", "account_id", "creator", "app", "began_by"}


def refers_to_accounts(model):
    return any(
        field.name in NAMES_OF_ACCOUNTS or field.related_model in (Account, Token)
        for field in model._meta.fields
    )


def test_every_table_that_refers_to_accounts_is_exported_or_has_a_reason():
    """Name it in its app's `account_export.py`."""
    export.discover()
    tables = {model._meta.concrete_model for model in apps.get_models(include_auto_created=True)}
    named = {section.model for section in export.sections.values()} | export.left_out.keys()
    assert set(filter(refers_to_accounts, tables)) - named == set()


def test_it_has_ones_own_data_and_no_secret_or_anothers_data(ana, eva):
    ok(ana.send("PATCH", "/accounts/me", {"username": "ana", "password": "six dice, one life"}))
    game = eva.join(ana.create(1, title="My party"))
    ok(ana.send("POST", "/blocks", {"game": game["id"], "player": 2}), 201)
    ok(ana.attempt(game, "reports", {"player": 2, "reason": "Slow"}), 201)
    ok(eva.attempt(game, "reports", {"player": 1, "reason": "Her complaint"}), 201)
    ok(eva.send("POST", "/blocks", {"game": game["id"], "player": 1}), 201)
    ana.move(ana.move(game, "start"), "resign", seat=0)
    league = ok(ana.send("POST", "/leagues", {"name": "The Anchor"}), 201)

    answer = ana.send("GET", "/accounts/me/export")
    records = ok(answer)["records"]
    assert ok(answer)["account"] == ana.get("/accounts/me")
    assert records["titles"] == [{"id": game["id"], "title": "My party"}]
    assert [(row["result_game_id"], row["place"]) for row in records["results"]] == [
        (game["id"], 2)
    ]
    assert [row["reason"] for row in records["reports_made"]] == ["Slow"]
    assert [row["name"] for row in records["blocks"] + records["leagues_organised"]] == [
        "Eva",
        "The Anchor",
    ]
    account = Account.objects.get(pk=ana.account["id"])
    secrets = ana.token, account.tokens.get().digest, account.password, game["code"], league["code"]
    assert [text for text in (*secrets, "Her complaint") if text in answer.text] == []
