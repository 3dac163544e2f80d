import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_keys_leave_for_accounts"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]
    operations = [
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OutboxEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.UUIDField()),
                ("first_seq", models.PositiveIntegerField()),
                ("last_seq", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField()),
                ("league", models.UUIDField(null=True)),
                ("outcome", models.CharField(blank=True, max_length=9)),
                ("apps", models.JSONField()),
                ("told", models.JSONField()),
            ],
            options={"verbose_name_plural": "outbox entries"},
        ),
        migrations.CreateModel(
            name="Participation",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game",
                        "account",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("watching", models.BooleanField(db_default=False)),
                ("app", models.BigIntegerField(null=True)),
                ("created_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participations",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                ("game_id", models.UUIDField(primary_key=True, serialize=False)),
                ("ended_at", models.DateTimeField(db_index=True)),
                ("dice", models.CharField(max_length=6)),
                ("rules", models.TextField()),
                ("advice", models.BooleanField()),
                ("imported", models.BooleanField()),
                ("rated", models.BooleanField()),
                ("league", models.UUIDField(null=True)),
                ("player_count", models.PositiveIntegerField()),
                ("consented", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "result",
                        "seat",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seat", models.PositiveIntegerField()),
                ("player", models.PositiveIntegerField()),
                ("place", models.PositiveIntegerField()),
                ("damage_dealt", models.PositiveIntegerField()),
                ("bot", models.CharField(blank=True, max_length=10)),
                ("counted", models.BooleanField()),
                ("resigned", models.BooleanField()),
                ("taken_over", models.BooleanField()),
                ("timed_out", models.BooleanField()),
                ("giveaway", models.FloatField(null=True)),
                ("rating_change", models.IntegerField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="placings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placings",
                        to="games.result",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="event", name="account", field=models.BigIntegerField(null=True)
        ),
        migrations.AddField(model_name="event", name="actor", field=models.IntegerField(null=True)),
        migrations.AddField(
            model_name="game", name="creator", field=models.BigIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="game", name="creator_app", field=models.BigIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="game", name="ended_at", field=models.DateTimeField(null=True)
        ),
        migrations.AddField(
            model_name="game", name="is_full", field=models.BooleanField(db_default=False)
        ),
        migrations.AddField(
            model_name="game", name="is_match", field=models.BooleanField(db_default=False)
        ),
        migrations.AddField(model_name="game", name="league", field=models.UUIDField(null=True)),
        migrations.AddField(
            model_name="game", name="locked", field=models.BooleanField(db_default=False)
        ),
        migrations.AddField(
            model_name="game", name="rated", field=models.BooleanField(db_default=False)
        ),
        migrations.AddField(
            model_name="game", name="ref", field=models.CharField(max_length=200, null=True)
        ),
        migrations.AddField(
            model_name="game", name="started_at", field=models.DateTimeField(null=True)
        ),
        migrations.AddField(
            model_name="game", name="title", field=models.CharField(max_length=80, null=True)
        ),
        migrations.AddField(
            model_name="game",
            name="titled_by",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="named_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="names_chosen",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="account",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat", name="began_by", field=models.BigIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="seat", name="holder", field=models.PositiveIntegerField(null=True)
        ),
        migrations.AddField(
            model_name="series", name="last_holder", field=models.PositiveIntegerField(db_default=0)
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("ref__isnull", False)),
                fields=["ref", "created_at"],
                name="game_by_ref",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("titled_by__isnull", False)),
                fields=["titled_by"],
                name="game_titled",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("listed", True), ("status", "waiting")),
                fields=["created_at"],
                name="game_lobby",
            ),
        ),
        migrations.AddIndex(
            model_name="participation",
            index=models.Index(fields=["account", "created_at"], name="part_by_age"),
        ),
        migrations.AddIndex(
            model_name="participation",
            index=models.Index(fields=["account", "ended_at"], name="part_by_end"),
        ),
        migrations.AddIndex(
            model_name="participation",
            index=models.Index(
                condition=models.Q(("app__isnull", False)),
                fields=["app", "created_at"],
                name="part_app_by_age",
            ),
        ),
        migrations.AddIndex(
            model_name="participation",
            index=models.Index(
                condition=models.Q(("app__isnull", False)),
                fields=["app", "ended_at"],
                name="part_app_by_end",
            ),
        ),
        migrations.AddIndex(
            model_name="participation",
            index=models.Index(
                condition=models.Q(("watching", True)), fields=["game"], name="part_watching"
            ),
        ),
    ]
