"""What each server process measures of webhooks."""

from games.feed.models import Webhook
from spyn_api.server.gauges import gauge


@gauge
def spyn_failing_webhooks() -> float:
    """Webhooks that are retrying a message."""
    retrying = Webhook.objects.filter(attempts__gt=0, due_at__isnull=False)
    return retrying.filter(app__suspended_at=None).count()
