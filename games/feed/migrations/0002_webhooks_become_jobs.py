from typing import Any

from django.db import migrations, models

from spyn_api.jobs.models import call_of


def queue_webhooks(apps: Any, schema_editor: Any) -> None:
    Job = apps.get_model("jobs", "Job")
    runs = apps.get_model("feed", "Run").objects
    for hook in apps.get_model("feed", "Webhook").objects.exclude(due_at=None):
        if runs.filter(account_id=hook.app_id, position__gt=hook.cursor).exists():
            Job.objects.create(**call_of("feed.deliver", hook.pk))


class Migration(migrations.Migration):
    dependencies = [("feed", "0001_initial"), ("games", "0001_initial"), ("jobs", "0001_initial")]

    operations = [
        migrations.RunPython(queue_webhooks, migrations.RunPython.noop),
        migrations.RemoveField("webhook", "leased_until"),
        migrations.SeparateDatabaseAndState(  # the column stays as it is
            state_operations=[
                migrations.RemoveField("run", "game_id"),
                migrations.AddField(
                    "run",
                    "game",
                    models.ForeignKey(
                        "games.Game", models.DO_NOTHING, "+", db_constraint=False, db_index=False
                    ),
                ),
            ]
        ),
    ]
