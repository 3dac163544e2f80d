import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction

from games.models import Event, Game


def assert_guarded():
    statements = ["UPDATE games_event SET type = 'x'", "DELETE FROM games_event WHERE seq = 2"]
    if connection.vendor == "sqlite":
        statements += ["REPLACE INTO games_event SELECT * FROM games_event"]
    else:
        statements += ["SET CONSTRAINTS ALL IMMEDIATE; TRUNCATE games_event"]
    for statement in statements:
        refusal = pytest.raises(IntegrityError, match="append-only")
        with refusal, transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(statement)


def test_after_all_migrations_the_database_refuses_to_change_the_log(ana):
    ana.online()
    assert_guarded()


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_the_guard_is_back_after_the_tables_are_made_anew(ana):
    call_command("migrate", "games", "zero", verbosity=0)
    call_command("migrate", verbosity=0)
    ana.online()
    assert_guarded()


def test_events_go_with_their_game(ana):
    ana.online()
    Game.objects.all().delete()
    Event.objects.all().delete()
    connection.check_constraints()
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    "columns", [{"status": "paused"}, {"seed": ""}, {"dice": "table"}, {"player_in_turn": None}]
)
def test_the_database_refuses_a_game_that_cannot_be(ana, columns):
    ana.online()
    with pytest.raises(IntegrityError), transaction.atomic():
        Game.objects.update(**columns)


def test_a_seq_is_used_once(ana):
    ana.online()
    with pytest.raises(IntegrityError), transaction.atomic():
        Event.objects.create(**Event.objects.values().first())
