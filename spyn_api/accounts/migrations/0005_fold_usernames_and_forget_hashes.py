import hashlib
from typing import Any

from django.db import migrations

from spyn_api.accounts.usernames import fold_username


def fold_usernames(apps: Any, editor: Any) -> None:
    """Of usernames that fold alike, the oldest gets the folded form. Each still matches itself."""
    accounts = apps.get_model("accounts", "Account").objects.using(editor.connection.alias)
    oldest: dict[str, int] = {}
    for pk, username in (
        accounts.exclude(username=None).order_by("pk").values_list("pk", "username")
    ):
        oldest.setdefault(fold_username(username), pk)
    rows = [accounts.model(pk=pk, folded_username=folded) for folded, pk in oldest.items()]
    accounts.bulk_update(rows, ["folded_username"], batch_size=200)


def forget_hashes(apps: Any, editor: Any) -> None:
    """0.1 kept the hash of a new password as the answer to its request."""
    keys = apps.get_model("accounts", "IdempotencyKey").objects.using(editor.connection.alias)
    for account, key, answer in keys.filter(answer__startswith="pbkdf2_").values_list(
        "account", "key", "answer"
    ):
        digest = hashlib.sha256(answer.encode()).hexdigest()
        keys.filter(account=account, key=key).update(answer=digest)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_apps_links_and_usernames")]

    operations = [
        migrations.RunPython(fold_usernames, migrations.RunPython.noop),
        migrations.RunPython(forget_hashes, migrations.RunPython.noop),
    ]
