from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0006_room_for_moves")]

    # The table stays as it is: only its model moves to the accounts app.
    operations = [
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("BarredName")])
    ]
