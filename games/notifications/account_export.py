from games.notifications.models import Notification, ReadMark
from spyn_api.accounts import export

_SERVED = ["position", "type", "created_at", "game", "league", "friend"]

export.include("notifications", Notification, fields=_SERVED)
export.include("notifications_read", ReadMark, fields=["position"])
