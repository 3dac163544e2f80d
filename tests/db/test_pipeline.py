from contextlib import nullcontext
from datetime import UTC, datetime

import pytest
from django.db import DataError, IntegrityError, OperationalError, connection

from games.models import Series
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

pytestmark = pytest.mark.django_db(transaction=True)

ADD = "INSERT INTO games_series (id) VALUES (%s)"


@pytest.mark.parametrize("prepared", [True, False])
@pytest.mark.postgres
def test_values_and_rows_pass_unchanged(settings, prepared):
    settings.SPYN_PREPARED_STATEMENTS = prepared
    query = f"SELECT %s::text, %s::int, %s::bool, %s::text -- {prepared}"
    values = ["'; %s $1 \\ 李", 7, False, None]
    assert sql.run([(query, values)] * 2) == [[tuple(values)]] * 2
    (kept,) = sql.run([("SELECT statement FROM pg_prepared_statements", [])])
    assert any(text.endswith(f"-- {prepared}") for (text,) in kept) == prepared


@pytest.mark.postgres
def test_a_time_is_read_in_utc_whatever_the_sessions_zone():
    with write_transaction():
        sql.fetch("SET LOCAL TIME ZONE 'Europe/Madrid'")
        ((found,),) = sql.fetch("SELECT %s::timestamptz", "2026-07-01 12:00:00.5+00")
    assert (found, found.tzinfo) == (datetime(2026, 7, 1, 12, 0, 0, 500_000, UTC), UTC)


@pytest.mark.postgres
def test_a_failure_undoes_the_statements_before_it_and_stops_the_commit():
    with pytest.raises(IntegrityError), write_transaction():
        sql.run([(ADD, [1]), (ADD, [1]), ("SELECT 'after'", [])], commit=True)
    assert not Series.objects.exists()
    assert sql.run([("SELECT 'after'", [])]) == [[("after",)]]


@pytest.mark.postgres
def test_the_commit_is_left_to_an_outer_transaction():
    def fail_after_the_inner_one():
        with write_transaction():
            with write_transaction():
                sql.run([(ADD, [1])], commit=True)
            sql.run([("SELECT 1 / 0", [])])

    with pytest.raises(DataError):
        fail_after_the_inner_one()
    assert not Series.objects.exists()


@pytest.mark.postgres
def test_more_than_the_sockets_buffers_hold_goes_both_ways():
    large = "x" * 1_000_000
    assert sql.run([("SELECT %s::text", [large])] * 20) == [[(large,)]] * 20


@pytest.mark.postgres
def test_a_connection_that_dies_in_mid_pipeline_is_an_outage():
    with pytest.raises(OperationalError):
        sql.run([("SELECT pg_terminate_backend(pg_backend_pid())", []), ("SELECT 1", [])])
    connection.close()
    assert sql.run([("SELECT 1", [])]) == [[(1,)]]


@pytest.mark.postgres
def test_a_lone_prepared_statement_tells_a_refusal_from_an_outage():
    query = "SELECT 1 / %s, CASE WHEN %s THEN pg_terminate_backend(pg_backend_pid()) END"
    assert sql.fetch(query, 1, False) == sql.fetch(query, 1, False) == [(1, None)]
    with pytest.raises(DataError):
        sql.fetch(query, 0, False)
    with pytest.raises(OperationalError):
        sql.fetch(query, 1, True)
    connection.close()
    assert sql.fetch(query, 1, False) == [(1, None)]


@pytest.fixture
def scratch():
    """A table whose uniqueness is checked at the commit on PostgreSQL, as foreign keys are."""
    deferred = "DEFERRABLE INITIALLY DEFERRED" if sql.on_postgres() else ""
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TABLE scratch (n integer, name varchar(9), UNIQUE (n) {deferred})")
    yield
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE scratch")


PUT, READ = "INSERT INTO scratch VALUES (%s, %s)", ("SELECT n, name FROM scratch", [])


def test_percent_signs_pass_alike_on_both_databases():
    query = "SELECT '5%', '%%s', 7 % 4, CAST(%s AS text)"
    assert sql.run([(query, ["%s"])]) == [[("5%", "%s", 3, "%s")]]


@pytest.mark.postgres
def test_text_with_a_nul_is_refused_before_anything_is_sent():
    with pytest.raises(DataError, match="NUL"):
        sql.run([(ADD, [1]), ("SELECT %s::text", ["a\0b"])])
    assert not Series.objects.exists()


def test_a_transaction_that_fails_at_its_commit_raises(scratch):
    with pytest.raises(IntegrityError), write_transaction():
        sql.run([(PUT, [1, "Ana"]), (PUT, [1, "Eva"])], commit=True)
    assert sql.run([READ]) == [[]]


def test_merged_inserts_keep_what_follows_their_values():
    ignoring = [
        sql.insert("games_series (id)", [(n,)], "ON CONFLICT DO NOTHING") for n in (1, 1, 2)
    ]
    (together,) = sql.merged(statement for one in ignoring for statement in one)
    sql.run([together])
    assert sorted(series.pk for series in Series.objects.all()) == [1, 2]


@pytest.mark.postgres
@pytest.mark.parametrize("where", ["alone", "first in a transaction", "later in a transaction"])
def test_statements_are_prepared_again_when_a_column_is_widened(scratch, where):
    def put_and_read(number):
        with nullcontext() if where == "alone" else write_transaction():
            if where == "later in a transaction":
                Series.objects.create()
            return sql.run([(PUT, [number, "Ana"]), READ])[1]

    put_and_read(1)
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE scratch ALTER n TYPE bigint, ALTER name TYPE text")
    assert put_and_read(2) == [(1, "Ana"), (2, "Ana")]


@pytest.mark.postgres
def test_a_lone_statement_is_prepared_again_too(scratch):
    sql.run([(PUT, [1, "Ana"]), READ])
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE scratch ALTER n TYPE bigint")
    assert sql.run([READ]) == [[(1, "Ana")]]
