from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matchmaking", "0002_index_seeks_by_account"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="seek",
            name="seek_one_waiting",
        ),
        migrations.AddField(
            model_name="seek",
            name="lasting",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddIndex(
            model_name="seek",
            index=models.Index(
                condition=models.Q(("lasting", True), ("status", "waiting")),
                fields=["terms"],
                name="seek_pool",
            ),
        ),
        migrations.AddConstraint(
            model_name="seek",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lasting", False), ("status", "waiting")),
                fields=("account",),
                name="seek_one_waiting",
            ),
        ),
        migrations.AddConstraint(
            model_name="seek",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lasting", True), ("status", "waiting")),
                fields=("account", "terms"),
                name="seek_one_lasting",
            ),
        ),
    ]
