from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("feed", "0002_webhooks_become_jobs"),
    ]

    operations = [
        migrations.AddField(
            model_name="webhook",
            name="source",
            field=models.CharField(db_default="feed", default="feed", max_length=20),
        ),
        migrations.AlterField(
            model_name="mark",
            name="name",
            field=models.CharField(max_length=40, primary_key=True, serialize=False),
        ),
    ]
