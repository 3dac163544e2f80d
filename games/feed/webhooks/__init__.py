"""Webhooks: posting an app's feed to its own server."""
