import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0008_scopes_and_last_use"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ReadMark",
            fields=[
                (
                    "account",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("position", models.BigIntegerField()),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="Notification",
            fields=[
                ("position", models.BigIntegerField(primary_key=True, serialize=False)),
                ("app", models.BigIntegerField(null=True)),
                ("type", models.CharField(max_length=20)),
                ("by", models.BigIntegerField(null=True)),
                ("game", models.UUIDField(null=True)),
                ("league", models.UUIDField(null=True)),
                ("friend", models.BigIntegerField(null=True)),
                ("created_at", models.DateTimeField(db_index=True)),
                (
                    "account",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": [],
                "indexes": [
                    models.Index(fields=["account", "position"], name="notification_by_account"),
                    models.Index(
                        condition=models.Q(("app__isnull", False)),
                        fields=["app", "position"],
                        name="notification_by_app",
                    ),
                ],
            },
        ),
    ]
