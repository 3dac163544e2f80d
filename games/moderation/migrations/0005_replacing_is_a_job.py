from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from spyn_api.jobs.models import call_of


def queue_unfinished_work(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Job = apps.get_model("jobs", "Job")
    for entry in apps.get_model("moderation", "Action").objects.exclude(resume_at=None):
        Job.objects.create(**call_of("moderation.remove_elsewhere", entry.pk))


class Migration(migrations.Migration):
    dependencies = [("moderation", "0004_resume_replacing"), ("jobs", "0001_initial")]

    operations = [
        migrations.RunPython(queue_unfinished_work, migrations.RunPython.noop),
        migrations.RemoveIndex("action", "action_resume"),
        migrations.RemoveField("action", "resume_at"),
    ]
