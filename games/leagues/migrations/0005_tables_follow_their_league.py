import json

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef, Q

from games.leagues import points


def add_up_exactly(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    members = apps.get_model("leagues", "Member").objects
    for pk, tally, by_place in list(members.values_list("pk", "tally", "league__points")):
        totals = points.totals(tally, by_place)
        members.filter(pk=pk).update(points=float(totals.points), hundredths=totals.hundredths)
    # A name is locked against its author, and no longer after their account has gone.
    members.filter(account=None, name_locked=True).update(name_locked=False)


def take_organisers_out_of_tables(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Release 0.2 stored the organiser as each table's host, and as its open seats' holder."""
    games, seats, all_players, parts = (
        apps.get_model("games", name).objects
        for name in ("Game", "Seat", "Player", "Participation")
    )
    tables = games.filter(league_table__round__isnull=False, dice="table")
    for pk in list(tables.exclude(host=None).values_list("pk", flat=True)):
        game = games.values("host", "series", "snapshot").get(pk=pk)
        host, opened = game["host"], json.loads(game["snapshot"])[1].get("open", [])
        own = seats.filter(game=pk, account=host)
        own.filter(player__number__in=opened).update(account=None)
        still_held = seats.filter(player=OuterRef("pk"), account=host)
        players = all_players.filter(series=game["series"], account=host, number__in=opened)
        players.exclude(Exists(still_held)).update(account=None)
        if not own.exists():
            parts.filter(game=pk, account=host).delete()
        games.filter(pk=pk).update(host=None)


def free_games_left_behind(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Those of a deleted league or a withdrawn round."""
    leagues = apps.get_model("leagues", "League").objects.values("pk")
    games = apps.get_model("games", "Game").objects.filter(league__isnull=False, league_table=None)
    games.filter(~Q(league__in=leagues) | Q(status="cancelled")).update(league=None)


class Migration(migrations.Migration):
    dependencies = [("leagues", "0004_seasons"), ("games", "0006_room_for_moves")]

    operations = [
        migrations.RunPython(add_up_exactly, migrations.RunPython.noop),
        migrations.RunPython(take_organisers_out_of_tables, migrations.RunPython.noop),
        migrations.RunPython(free_games_left_behind, migrations.RunPython.noop),
    ]
