"""Keeps a game's row on its page through its moves, on PostgreSQL.

PostgreSQL clears a page of old versions once less than its reserve is free, by default a tenth.
A game's row is larger than that, so it could find no room, move on, and leave a dead page behind.
"""

from typing import Any

from django.db import migrations


def reserve_room(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "postgresql":
        editor.execute("ALTER TABLE games_game SET (fillfactor = 75)")


class Migration(migrations.Migration):
    dependencies = [("games", "0005_fill_results_and_seats")]

    operations = [migrations.RunPython(reserve_room, migrations.RunPython.noop)]
