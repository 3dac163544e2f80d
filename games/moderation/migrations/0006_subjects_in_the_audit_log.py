from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0005_replacing_is_a_job"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="action",
            options={
                "default_permissions": ["view"],
                "permissions": [
                    ("cancel_game", "Can cancel a game"),
                    ("unlist_game", "Can take a game off the lobby"),
                    ("remove_player", "Can remove a player from a game"),
                    ("replace_name", "Can replace a name"),
                    ("ban_account", "Can ban and unban an account"),
                    ("hand_over_league", "Can give a league to another account"),
                    ("close_report", "Can resolve and dismiss a report"),
                ],
                "verbose_name": "audit entry",
                "verbose_name_plural": "audit entries",
            },
        ),
        migrations.AddField(
            model_name="action",
            name="subject_key",
            field=models.CharField(db_default="", max_length=64),
        ),
        migrations.AddField(
            model_name="action",
            name="subject_kind",
            field=models.CharField(db_default="", max_length=20),
        ),
        migrations.AlterField(
            model_name="action",
            name="kind",
            field=models.CharField(
                choices=[
                    ("cancel_game", "Cancel the game"),
                    ("unlist_game", "Take off the lobby"),
                    ("remove_player", "Remove the player"),
                    ("replace_name", "Replace the name"),
                    ("replace_title", "Replace the title"),
                    ("ban", "Ban the account"),
                    ("unban", "Lift the ban"),
                    ("resolve_report", "Resolve the report"),
                    ("dismiss_report", "Dismiss the report"),
                    ("appoint", "Make a moderator"),
                    ("stand_down", "Remove as moderator"),
                    ("unrank", "Take off the leaderboard"),
                    ("rerank", "Put back on the leaderboard"),
                    ("create_app", "Make an app"),
                    ("add_key", "Add a key"),
                    ("revoke_key", "Revoke a key"),
                    ("suspend_app", "Suspend the app"),
                    ("resume_app", "Let the app run again"),
                    ("hand_over", "Hand the league over"),
                ],
                max_length=20,
                verbose_name="action",
            ),
        ),
    ]
