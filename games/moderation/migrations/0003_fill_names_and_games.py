"""Lets the reports and audit entries of 0.1 be searched, and outlast a purge of their games."""

from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery

from spyn_api.db.folding import fold


def fill(apps: Any, schema_editor: Any) -> None:
    using = schema_editor.connection.alias
    code = apps.get_model("games", "Game").objects.filter(pk=OuterRef("game")).values("code")
    for model in ("Report", "Action"):
        rows = apps.get_model("moderation", model).objects.using(using)
        rows.filter(game__isnull=False).update(game_uuid=F("game"), game_code=Subquery(code))
        named = list(rows.exclude(name="").only("name"))
        for row in named:
            row.folded_name = fold(row.name)
        rows.bulk_update(named, ["folded_name"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("moderation", "0002_authors_and_subjects")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
