from games.push.models import Subscription
from spyn_api.accounts import export

# The endpoint and the keys are secrets: they let anyone who has them write to the device.
_FIELDS = ["id", "token", "language", "created_at"]

export.include("push_subscriptions", Subscription, by="token__account", fields=_FIELDS)
