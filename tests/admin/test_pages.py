from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.admin.games import EVENTS_ON_A_PAGE
from games.admin.site import site
from games.admin.timeline import sentence
from games.formats.events import type_name
from games.jobs import outbox
from games.models import Game
from games.moderation.models import Action
from games.play.purge import Purge
from games.rules import events
from tests.support.client import ok

GAMES = "games_game_changelist"
LISTS = [
    GAMES,
    "accounts_account_changelist",
    "moderation_report_changelist",
    "moderation_action_changelist",
]


def found(moderator, page=GAMES, **query):
    return [str(row) for row in moderator.open(page, **query).context["cl"].result_list]


def sentences(page):
    return [f"{line.who} {line.what}".strip() for line in page.context["timeline"]]


def test_the_site_passes_the_checks_of_djangos_admin():
    assert site.check(None) == []


def test_the_first_page_shows_what_needs_attention(ana, moderator):
    stalled, fresh, _waiting = ana.online(), ana.online(), ana.create()
    Game.objects.filter(pk=stalled["id"]).update(updated_at=timezone.now() - timedelta(hours=2))
    reports = [ok(ana.attempt(fresh, "reports", {"reason": "Rude"}), 201)["id"] for _ in "123"]
    moderator.act("dismiss_report", reports[1])
    shown = moderator.open("index").context
    assert [report.pk for report in shown["reports"]["first"]] == [reports[0], reports[2]]
    assert [game.code for game in shown["playing"]["first"]] == [fresh["code"], stalled["code"]]
    assert [game.code for game in shown["stalled"]["first"]] == [stalled["code"]]
    assert found(moderator, status="stalled") == [stalled["code"]]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Íñigo", "INIGO"),
        ("Inigo Montoya", " íñigo  mon"),
        ("Søren Łukasz", "soren lukasz"),
        ("Straße", "STRASSE"),
        ("ΟΔΥΣΣΕΎΣ", "οδυσσευς"),
        ("Ёлка", "елка"),
        ("100%_", "%_"),
        ("🎲", "🎲"),
    ],
)
def test_a_name_is_found_whatever_its_case_and_accents(ana, nobody, moderator, name, typed):
    joined, renamed, _other = ana.create(players=[{"name": name}] * 2), ana.create(), ana.create()
    ok(ana.change("PATCH", renamed, "/players/1", {"name": name}))
    assert found(moderator, q=typed) == [renamed["code"], joined["code"]]
    nobody.guest(name)
    assert found(moderator, "accounts_account_changelist", q=typed) == [name]


def test_a_game_is_found_by_its_id_or_its_code_as_typed(ana, moderator):
    game, _other = ana.create(), ana.create()
    for typed in (game["id"].upper(), f" {game['code'][:3].lower()}-{game['code'][3:]}"):
        assert found(moderator, q=typed) == [game["code"]]


def test_games_are_filtered_by_status_dice_and_date(ana, moderator):
    old, table, waiting = ana.online(), ana.table([10, 10]), ana.create()
    Game.objects.filter(pk=old["id"]).update(created_at="2020-02-29T23:59:00Z")
    assert found(moderator, status="waiting") == [waiting["code"]]
    assert found(moderator, dice="table") == [table["code"]]
    assert found(moderator, date="2020-02-29") == [old["code"]]
    assert found(moderator, date="week", status="playing") == [table["code"]]
    assert len(found(moderator, participations__account=ana.account["id"])) == 3


@pytest.mark.parametrize("page", LISTS)
@pytest.mark.parametrize(
    "query",
    [
        "q=%00",
        f"q={'9' * 40}",
        "q=%CC%81",
        "date=9999-12-31",
        "date=%00",
        "status=x",
        "p=99",
        "o=99.1.x",
        "account=x&game=x",
        f"account={'9' * 40}",
        f"seats__player__account={'9' * 40}",
    ],
)
def test_a_strange_query_is_no_fault(moderator, page, query):
    assert moderator.http.get(f"{reverse(f'admin:{page}')}?{query}").status_code < 500


def test_lists_take_as_many_queries_however_much_they_show(ana, nobody, moderator):
    def add_and_count():
        game = nobody.guest().join(ana.create(7))
        ana.online(7)
        report = ok(ana.attempt(game, "reports", {"player": 1, "reason": "Rude"}), 201)
        moderator.act("replace_name", game["id"], 1)
        pages = [*zip(LISTS), ("index",), ("accounts_account_change", ana.account["id"])]
        pages += [("moderation_report_change", report["id"])]
        with CaptureQueriesContext(connection) as queries:
            for page in pages:
                moderator.open(*page)
        return len(queries)

    assert len({add_and_count() for _ in range(4)}) == 1


def test_the_timeline_tells_a_game_in_sentences_and_dice(ana, moderator):
    game = ana.move(ana.table([10, 6]), "score", total=30)
    ana.move(game, "undo")
    ana.move(game, "roll", faces=[6, 6, 6, 6, 1, 1])
    ana.move(game, "reroll", keep=[0, 1, 2, 3], faces=[6, 6])
    ana.move(game, "stand")
    page = moderator.open("games_game_change", game["id"])
    assert sentences(page)[3:] == [
        "The game started. Lives: Player 1 10, Player 2 6",
        "Player 1 began turn 1",
        "Player 1 stood on 30",
        "Player 2 began turn 2",
        "Undid events 6 to 7",
        "Player 1 rolled 26",
        "Player 1 rolled 36",
        "Player 1 stood on 36, attacking Player 2",
        "Player 2 lost 6 life, down to 0",
        "Player 2 is out",
        "Player 1 won the game",
    ]
    lines = page.context["timeline"]
    assert [line.seq for line in lines if line.undone] == [6, 7]
    assert lines[9].dice == [(6, True)] * 4 + [(6, False)] * 2


def test_a_long_timeline_is_paged(ana, moderator):
    game = ana.move(ana.table([10] * EVENTS_ON_A_PAGE), "score", total=31)
    ana.move(game, "score", total=32)
    page = moderator.open("games_game_change", game["id"], page=2)
    assert page.context["timeline"][0].seq == EVENTS_ON_A_PAGE + 1
    assert "Player 2 stood on 32, attacking Player 3" in sentences(page)


def test_an_accounts_page_shows_its_games_reports_and_sanctions(ana, eva, moderator):
    game, other = eva.join(ana.create()), ana.create()
    ok(ana.attempt(game, "reports", {"player": 3, "reason": "Insults us"}), 201)
    moderator.act("replace_name", game["id"], 3, reason="First warning")
    page = moderator.open("accounts_account_change", eva.account["id"]).text
    assert all(text in page for text in (game["code"], "Insults us", "First warning"))
    assert other["code"] not in page


def test_no_page_holds_a_seed_a_token_or_raw_markup(ana, moderator):
    markup = "<img src=x onerror=alert(1)>"
    ok(ana.send("PATCH", "/accounts/me", {"name": markup}))
    game = ana.online(players=[{"name": markup}] * 3)
    report = ok(ana.attempt(game, "reports", {"player": 1, "reason": markup}), 201)
    moderator.act("remove_player", game["id"], 2, reason=markup)
    moderator.act("replace_name", game["id"], 3, name=f"{markup}!")
    pages = [
        *zip([*LISTS, "index"]),
        ("games_game_change", game["id"]),
        ("replace_name", game["id"], 1),
        ("accounts_account_change", ana.account["id"]),
        ("ban", ana.account["id"]),
        ("moderation_report_change", report["id"]),
        ("moderation_action_change", Action.objects.last().pk),
    ]
    secrets = [Game.objects.get(pk=game["id"]).seed, ana.token, moderator.account.password]
    for page in pages:
        text = moderator.open(*page).text
        assert "&lt;img src=x" in text, page
        assert not any(hidden in text for hidden in [*secrets, "<img src=x"]), page


def test_the_pages_speak_spanish(ana, moderator):
    url = reverse("admin:games_game_change", args=[ana.online()["id"]])
    assert "empezó el turno 1" in moderator.http.get(url, HTTP_ACCEPT_LANGUAGE="es").text


def test_a_replaced_name_and_an_invitation_are_found_everywhere(ana, nobody, moderator):
    game, other = nobody.guest("Grosería").join(ana.create(title="Friday")), ana.create()
    for reported in (game, other):
        ok(
            ana.attempt(reported, "reports", {"player": reported["player_count"], "reason": "x"}),
            201,
        )
    moderator.act("replace_name", game["id"], 3)
    moderator.act("cancel_game", other["id"])
    invitation = f"Come! https://spyn.example.com/#/game/{game['id']}/{game['code']}"
    for typed in ("GROSERIA", invitation, game["code"].lower()):
        assert found(moderator, q=typed) == [game["code"]]
        assert len(found(moderator, "moderation_report_changelist", q=typed)) == 1
        assert found(moderator, "moderation_action_changelist", q=typed) == ["Replace the name"]
    assert found(moderator, "accounts_account_changelist", q="groseria") == ["Player 3"]
    assert found(moderator, q="frid") == [game["code"]]


def test_an_audit_entry_remembers_its_game_after_a_purge(ana, moderator):
    game = ana.create()
    moderator.act("cancel_game", game["id"])
    outbox.dispatch()
    assert Purge(timezone.now()).delete([Game.objects.get().series_id]) == 1
    page = moderator.open("moderation_action_changelist", q=game["id"])
    assert f"{game['code']} (purged)" in page.text


def test_a_games_page_shows_its_title_labels_and_results(ana, moderator):
    game = ana.create(players=[{"name": "Ana"}] * 2, dice="table", title="Friday")
    ana.move(ana.move(game, "start", lives=[9, 6]), "score", total=36)
    page = moderator.open("games_game_change", game["id"])
    seats = [(s["label"], s["place"], s["damage_dealt"]) for s in page.context["seats"]]
    assert seats == [("Ana", 1, 6), ("Ana (2)", 2, 0)]
    assert all(text in page.text for text in ("Friday", "<dt>started", "<dt>ended"))
    assert "Ana stood on 36, attacking Ana (2)" in sentences(page)


def test_every_event_and_reason_has_words_of_its_own():
    def subclasses(kind):
        return [kind, *(below for one in kind.__subclasses__() for below in subclasses(one))]

    numbers = ("number", "hits", "total", "amount", "life", "seat", "player", "client_seed")
    some = dict.fromkeys(numbers, 1) | {"lives": [], "faces": [1], "undoes": [1], "reason": "new"}
    kinds = {*subclasses(events.Event)} - {events.Event, events.SeatEvent}
    logged = [some | {"type": type_name(object.__new__(kind))} for kind in kinds]
    for kind, reasons in {
        "resigned": ("clock", "abandoned", "moderator"),
        "cancelled": ("host", "moderator", "expired", "no_show", "log_full"),
    }.items():
        logged += [some | {"type": kind, "reason": reason} for reason in reasons]
    said = {sentence(event, []) for event in logged}
    assert len(said - {None}) == len(logged)


def test_an_entry_stored_by_the_release_is_found_once_migrated(ana, moderator):
    game = ana.create()
    Action.objects.bulk_create([Action(kind="replace_name", game_id=game["id"], name="Grosería")])
    Action.objects.update(folded_name="")
    migration = import_module("games.moderation.migrations.0003_fill_names_and_games")
    migration.fill(apps, SimpleNamespace(connection=connection))
    for typed in ("GROSERIA", game["id"], game["code"]):
        assert found(moderator, "moderation_action_changelist", q=typed) == ["Replace the name"]
