from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from spyn_api.jobs.models import call_of


def queue_unfinished_work(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Job = apps.get_model("jobs", "Job")
    rounds = apps.get_model("leagues", "Round").objects
    for round in rounds.exclude(resume_at=None):
        Job.objects.create(**call_of("leagues.settle", round.pk), due_at=round.resume_at)
    for round in rounds.filter(tables__needs_game=True).distinct():
        Job.objects.create(**call_of("leagues.make_games", round.league_id, round.pk))
    for league in apps.get_model("leagues", "League").objects.filter(deleted=True):
        Job.objects.create(**call_of("leagues.clear_away", league.pk))


class Migration(migrations.Migration):
    dependencies = [("leagues", "0002_settle_rounds"), ("jobs", "0001_initial")]

    operations = [
        migrations.RunPython(queue_unfinished_work, migrations.RunPython.noop),
        migrations.RemoveIndex("league", "league_deleted"),
        migrations.RemoveIndex("table", "table_needs_game"),
        migrations.RemoveField("round", "resume_at"),
        migrations.RemoveField("table", "needs_game"),
    ]
