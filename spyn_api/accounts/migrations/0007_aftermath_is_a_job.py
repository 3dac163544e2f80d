from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from spyn_api.jobs.models import call_of


def queue_unfinished_work(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    Job = apps.get_model("jobs", "Job")
    for account in apps.get_model("accounts", "Account").objects.exclude(resume_at=None):
        Job.objects.create(**call_of("accounts.follow_up", account.pk))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_barred_names"), ("jobs", "0001_initial")]

    operations = [
        migrations.RunPython(queue_unfinished_work, migrations.RunPython.noop),
        migrations.RemoveIndex("account", "account_resume"),
        migrations.RemoveField("account", "resume_at"),
    ]
