from spyn_api.settings import environment

_LEVEL = environment.choice("SPYN_LOG_LEVEL", "info", ("debug", "info", "warning", "error")).upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "spyn_api.server.json_log.JsonFormatter"}},
    "filters": {
        "has_exception": {"()": "spyn_api.server.json_log.HasException"},
        "once_a_second": {"()": "spyn_api.server.json_log.OnceASecond"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "json"}},
    # Libraries stay quiet at every level: their debugging lines quote statements and their values.
    "root": {"handlers": ["console"], "level": "ERROR" if _LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        "games": {"level": _LEVEL},
        "spyn_api": {"level": _LEVEL},
        "spyn_api.http.problems": {"filters": ["once_a_second"]},
        "django": {"handlers": [], "level": "ERROR"},
        "psycopg.pool": {"level": "ERROR"},  # an outage is logged once, not for each connection
        # Without one, it only repeats the request's own line.
        "django.request": {"filters": ["has_exception"]},
    },
}
