from django.contrib.admin.models import LogEntry

from spyn_api.accounts import export
from spyn_api.accounts.models import Account, BarredName, IdempotencyKey, Link, Token

export.include(
    "status",
    Account,
    by="pk",
    fields=[
        "seen_at",
        "last_login",
        "banned_until",
        "app_banned_until",
        "app__name",
        "ref",
        "is_staff",
        "is_superuser",
    ],
)
export.include(
    "tokens", Token, fields=["id", "label", "client", "scopes", "created_at", "last_used_on"]
)
export.include("barred_names", BarredName, fields=["folded_name"])
export.include("groups", Account.groups.through, fields=["group__name"])
export.include("permissions", Account.user_permissions.through, fields=["permission__name"])

export.leave_out(Link, "It is a secret, and lasts ten minutes.")
export.leave_out(IdempotencyKey, "It only points at an answer that was given, and lasts a day.")
export.leave_out(LogEntry, "The admin edits nothing through Django's forms, so this stays empty.")
