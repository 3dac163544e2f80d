from games.moderation.models import Action, Report
from spyn_api.accounts import export

# Who reported the account, and what they or a moderator wrote, is those people's own.
export.include(
    "reports_made",
    Report,
    by="reporter",
    fields=["id", "created_at", "game_uuid", "name", "reason"],
)
export.include("moderation", Action, fields=["created_at", "kind", "name", "new_name", "until"])
