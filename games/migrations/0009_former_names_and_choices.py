import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import spyn_api.db.folding


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_news_in_the_outbox"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="placing",
            name="chose",
            field=models.BooleanField(db_default=True),
        ),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("folded_name", spyn_api.db.folding.FoldedName()),
                ("until", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "named_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to="games.player",
                    ),
                ),
            ],
        ),
    ]
