"""The reference client: one page, and the static files that play through the public API."""
