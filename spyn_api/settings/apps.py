"""Apps, feeds and webhooks."""

from spyn_api.settings import hosts, rates

rates.declare(links="60/1h", app_changes="12000/1m", webhook_changes="120/1h")

SPYN_WEBHOOK_NETWORKS = hosts.networks("SPYN_WEBHOOK_NETWORKS")
