"""Duels that ended before there was an outbox wait for their analysis like any other."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial"), ("games", "0005_fill_results_and_seats")]

    operations = [
        migrations.RunSQL(
            """
            INSERT INTO ratings_pendingduel (result_id, due_at)
            SELECT game_id, ended_at FROM games_result
            WHERE player_count = 2 AND NOT advice AND consented
            """,
            "DELETE FROM ratings_pendingduel",
        )
    ]
