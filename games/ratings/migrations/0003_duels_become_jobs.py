from collections.abc import Iterable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import migrations
from django.utils import timezone

from spyn_api.jobs.models import call_of

APART = timedelta(seconds=0.1)  # so that a new duel doesn't wait behind a whole backlog


def queue(model: Any, game_ids: Iterable[UUID]) -> None:
    now = timezone.now()
    model.objects.bulk_create(
        (
            model(**call_of("ratings.analyse", game_id), due_at=now + APART * place)
            for place, game_id in enumerate(game_ids)
        ),
        batch_size=1000,
    )


def queue_pending_duels(apps: Any, schema_editor: Any) -> None:
    pending = apps.get_model("ratings", "PendingDuel").objects.order_by("-due_at")
    queue(apps.get_model("jobs", "Job"), pending.values_list("pk", flat=True))


class Migration(migrations.Migration):
    dependencies = [("ratings", "0002_queue_stored_duels"), ("jobs", "0001_initial")]

    operations = [
        migrations.RenameModel("Standing", "RatingRow"),
        migrations.RunPython(queue_pending_duels, migrations.RunPython.noop),
        migrations.DeleteModel("PendingDuel"),
    ]
