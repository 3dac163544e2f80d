import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_credentials_bans_and_rates"),
        ("games", "0003_keys_leave_for_accounts"),  # 0.1 made the table of keys there
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="IdempotencyKey",
                    fields=[
                        (
                            "pk",
                            models.CompositePrimaryKey(
                                "account",
                                "key",
                                blank=True,
                                editable=False,
                                primary_key=True,
                                serialize=False,
                            ),
                        ),
                        (
                            "account",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        ("key", models.CharField(max_length=255)),
                        ("fingerprint", models.CharField(max_length=64)),
                        ("created_at", models.DateTimeField(db_index=True)),
                        ("answer", models.TextField()),
                    ],
                    options={"db_table": "games_idempotencykey"},
                )
            ]
        ),
        migrations.AddField("idempotencykey", "subject", models.UUIDField(null=True)),
        migrations.AddField("account", "public", models.BooleanField(db_default=False)),
        migrations.AddField(
            "account",
            "app",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="users",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField("account", "ref", models.CharField(max_length=200, null=True)),
    ]
