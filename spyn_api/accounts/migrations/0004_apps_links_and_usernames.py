import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import spyn_api.accounts.usernames


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_keys_apps_and_profiles"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Link",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("token_id", models.BigIntegerField()),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="account",
            name="app_banned_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="account",
            name="folded_username",
            field=models.TextField(null=True, unique=True),
        ),
        migrations.AddField(
            model_name="account",
            name="resume_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="account",
            name="session_epoch",
            field=models.IntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="account",
            name="suspended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="account",
            name="username",
            field=models.CharField(
                max_length=150,
                null=True,
                unique=True,
                validators=[spyn_api.accounts.usernames.validate_username],
                verbose_name="username",
            ),
        ),
        migrations.AddIndex(
            model_name="account",
            index=models.Index(
                condition=models.Q(("resume_at__isnull", False)),
                fields=["resume_at"],
                name="account_resume",
            ),
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ref__isnull", False)),
                fields=("app", "ref"),
                name="account_ref",
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="account",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="links",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
