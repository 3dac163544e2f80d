import pytest
from django.db import connection

PAGE = 8192


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_moves_leave_no_trail_of_dead_pages(ana):
    """Games of several sizes, since it depends on how their rows happen to fill a page."""
    games = [ana.play_out(ana.online(seats)) for seats in [*range(2, 14)] * 3]
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_relation_size('games_game')")
        pages = cursor.fetchone()[0] // PAGE
    assert pages <= len(games) / 2
