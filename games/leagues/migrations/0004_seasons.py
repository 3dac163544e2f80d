import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.leagues.models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0003_later_work_is_jobs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("hundredths", models.IntegerField()),
                ("note", models.CharField(blank=True, max_length=200)),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.AddField(
            model_name="league",
            name="ended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="league",
            name="previous",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.league",
            ),
        ),
        migrations.AddField(
            model_name="league",
            name="tie_breaks",
            field=models.JSONField(default=games.leagues.models._by_wins),
        ),
        migrations.AddField(
            model_name="member",
            name="deputy",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="points",
            field=models.FloatField(default=0),
        ),
        migrations.AddField(
            model_name="round",
            name="final",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="ready_seconds",
            field=models.PositiveIntegerField(default=600),
        ),
        migrations.AddField(
            model_name="round",
            name="written_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="ruled_absent",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="written_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("deputy", True)), fields=["league"], name="member_deputy"
            ),
        ),
        migrations.AddField(
            model_name="adjustment",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="adjustments",
                to="leagues.league",
            ),
        ),
        migrations.AddField(
            model_name="adjustment",
            name="member",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="leagues.member"
            ),
        ),
        migrations.AddField(
            model_name="adjustment",
            name="written_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
