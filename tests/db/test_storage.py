import pytest
from django.db import connection

PAGE = 8192


@pytest.mark.postgres
@pytest.mark.parametrize("seats", [2, 6])
def test_a_page_keeps_room_for_the_next_version_of_a_game(ana, seats):
    """With less, moves leave dead pages behind; `benchmarks.storage` measures how many."""
    ana.play_out(ana.online(seats))
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_column_size(g.*) FROM games_game g")
        (row_bytes,) = cursor.fetchone()
        cursor.execute("SELECT reloptions FROM pg_class WHERE oid = 'games_game'::regclass")
        options = dict(option.split("=") for option in cursor.fetchone()[0] or ())
    assert row_bytes < PAGE * (100 - int(options.get("fillfactor", 90))) / 100
