from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0002_moderated_names")]

    # The table stays as it is: only its model moves to the accounts app.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("IdempotencyKey")]
        )
    ]
