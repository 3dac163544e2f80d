import pytest
from django.db import DataError, IntegrityError, OperationalError, connection

from games.models import Series
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]

ADD = "INSERT INTO games_series (id) VALUES (%s)"


@pytest.mark.parametrize("prepared", [True, False])
def test_values_and_rows_pass_unchanged(settings, prepared):
    settings.SPYN_PREPARED_STATEMENTS = prepared
    query = f"SELECT %s::text, %s::int, %s::bool, %s::text -- {prepared}"
    values = ["'; %s $1 \\ 李", 7, False, None]
    assert sql.run([(query, values)] * 2) == [[tuple(values)]] * 2
    (kept,) = sql.run([("SELECT statement FROM pg_prepared_statements", [])])
    assert any(text.endswith(f"-- {prepared}") for (text,) in kept) == prepared


def test_a_failure_undoes_the_statements_before_it_and_stops_the_commit():
    with pytest.raises(IntegrityError), write_transaction():
        sql.run([(ADD, [1]), (ADD, [1]), ("SELECT 'after'", [])], commit=True)
    assert not Series.objects.exists()
    assert sql.run([("SELECT 'after'", [])]) == [[("after",)]]


def test_the_commit_is_left_to_an_outer_transaction():
    def fail_after_the_inner_one():
        with write_transaction():
            with write_transaction():
                sql.run([(ADD, [1])], commit=True)
            sql.run([("SELECT 1 / 0", [])])

    with pytest.raises(DataError):
        fail_after_the_inner_one()
    assert not Series.objects.exists()


def test_more_than_the_sockets_buffers_hold_goes_both_ways():
    large = "x" * 1_000_000
    assert sql.run([("SELECT %s::text", [large])] * 20) == [[(large,)]] * 20


def test_a_connection_that_dies_in_mid_pipeline_is_an_outage():
    with pytest.raises(OperationalError):
        sql.run([("SELECT pg_terminate_backend(pg_backend_pid())", []), ("SELECT 1", [])])
    connection.close()
    assert sql.run([("SELECT 1", [])]) == [[(1,)]]
