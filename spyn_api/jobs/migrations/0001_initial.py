import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("task", models.CharField(max_length=100)),
                ("arguments", models.JSONField()),
                ("due_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("leased_until", models.DateTimeField(null=True)),
                ("queued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revision", models.BigIntegerField(default=0)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("error", models.TextField(blank=True)),
            ],
            options={
                "default_permissions": [],
                "indexes": [
                    models.Index(
                        condition=models.Q(("failures__gte", 3)),
                        fields=["queued_at"],
                        name="job_failing",
                    )
                ],
            },
        ),
    ]
