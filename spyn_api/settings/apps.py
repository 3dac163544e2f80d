"""Apps, feeds and webhooks."""

from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

from spyn_api.settings import environment, rates

rates.declare(links="60/1h", app_changes="12000/1m", webhook_changes="120/1h")

try:
    SPYN_WEBHOOK_NETWORKS = [
        ip_network(word, strict=False) for word in environment.words("SPYN_WEBHOOK_NETWORKS")
    ]
except ValueError as error:
    raise ImproperlyConfigured(
        f"SPYN_WEBHOOK_NETWORKS must list addresses or networks, such as 10.0.0.0/8: {error}."
    ) from None
