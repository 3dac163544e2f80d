from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_aftermath_is_a_job"),
    ]

    operations = [
        migrations.AddField(
            model_name="account",
            name="seen_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="client",
            field=models.CharField(max_length=255, null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="last_used_on",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="scopes",
            field=models.CharField(max_length=100, null=True),
        ),
    ]
