import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import spyn_api.oauth.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Grant",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("client_id", models.CharField(max_length=255)),
                ("scope", models.CharField(max_length=100)),
                (
                    "expires_at",
                    models.DateTimeField(
                        db_index=True, default=spyn_api.oauth.models._in_ten_minutes
                    ),
                ),
                ("redirect_uri", models.TextField(blank=True)),
                ("code_challenge", models.CharField(blank=True, max_length=128)),
                ("user_code", models.CharField(max_length=8, null=True, unique=True)),
                ("polled_at", models.DateTimeField(null=True)),
                ("denied", models.BooleanField(default=False)),
                ("approved_with", models.BigIntegerField(null=True)),
                ("account_hash", models.CharField(blank=True, max_length=100)),
                ("issued_token", models.BigIntegerField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
