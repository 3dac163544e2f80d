"""A duel that ended before a player's first choice was stored as perfect play."""

from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, OuterRef, Q


def leave_out(apps: Any, schema_editor: Any) -> None:
    placings, games, events = (
        apps.get_model("games", name).objects.using(schema_editor.connection.alias)
        for name in ("Placing", "Game", "Event")
    )
    own = events.filter(game=OuterRef("result"), player=OuterRef("player"))
    throws = own.filter(type="rolled").values("game").annotate(count=Count("*"))
    chose = Q(Exists(own.filter(type="stood"))) | Q(Exists(throws.filter(count__gt=1)))
    is_stored = Q(Exists(games.filter(pk=OuterRef("result"))))
    # Of a purged game only the result is left: it was resigned, and this player dealt no damage.
    resigned = placings.filter(result=OuterRef("result"), resigned=True)
    idle = (is_stored & ~chose) | (~is_stored & Q(Exists(resigned), damage_dealt=0))
    placings.filter(idle, giveaway=0).update(giveaway=None, chose=False)


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0003_duels_become_jobs"),
        ("games", "0009_former_names_and_choices"),
    ]
    operations = [migrations.RunPython(leave_out, migrations.RunPython.noop)]
