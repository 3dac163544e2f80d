from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_barred_names_leave_for_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="outboxentry",
            name="news",
            field=models.JSONField(db_default=[], default=list),
        ),
    ]
