"""Apps, feeds and webhooks."""
