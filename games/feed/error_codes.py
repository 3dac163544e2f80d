from spyn_api.http.codes import register

register(
    {
        409: {"too_many_webhooks": "The app has as many webhooks as it may."},
        410: {"cursor_expired": "Entries after this cursor are no longer kept."},
    }
)
