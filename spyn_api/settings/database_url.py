"""Reads DATABASE_URL. No message quotes it, as it may hold a password."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, unquote_plus

import psycopg
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

# Parameters that are Django's and not libpq's. Spyn passes on the first, and decides the rest.
_ROLE = "assume_role"
_IGNORED = {
    "atomic_requests",
    "autocommit",
    "conn_health_checks",
    "conn_max_age",
    "disable_server_side_cursors",
    "isolation_level",
    "prepare_threshold",
    "server_side_binding",
}


def malformed() -> ImproperlyConfigured:
    return ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host:5432/name, with only libpq's "
        "parameters, or sqlite:////path/to/file. In a password, write / as %2F."
    )


def postgres(url: str) -> dict[str, Any]:
    """Django's settings for the URL."""
    options = libpq_parameters(url)
    name = options.pop("dbname", None) or os.environ.get("PGDATABASE", "")
    if name.startswith("/"):  # postgres:////folder/of/the/socket/name, as django-environ has it
        options["host"], name = name.rsplit("/", 1)
    if not name and "service" not in options and not (name := options.get("user", "")):
        raise malformed()
    named = {key.upper(): options.pop(key, "") for key in ("user", "password", "host", "port")}
    return named | {"NAME": name, "OPTIONS": options}


def libpq_parameters(url: str) -> dict[str, Any]:
    """libpq reads the URL, once the characters that people leave unescaped are escaped."""
    url = re.sub(r"%(?![0-9a-fA-F]{2})", "%25", url).replace(" ", "%20")
    url = re.sub(r"(?<=://)[^/]*(?=@)", lambda login: quote(login[0], safe=":%"), url, count=1)
    address, _, query = url.partition("?")
    pairs = [pair.partition("=")[::2] for pair in query.split("&") if pair]
    given = {key: unquote(value) for key, value in pairs if key.lower() not in _IGNORED}
    role = {_ROLE: given.pop(_ROLE)} if _ROLE in given else {}
    query = "&".join(f"{key}={quote(value, safe='')}" for key, value in given.items())
    try:
        parameters: dict[str, Any] = conninfo_to_dict(f"{address}?{query}")
    except (psycopg.ProgrammingError, UnicodeError):
        raise malformed() from None
    if not re.fullmatch(r"[\d,]*", parameters.get("port", "")):  # it may be half a password
        raise malformed()
    if "," in parameters.get("host", "") + parameters.get("hostaddr", ""):
        parameters.setdefault("target_session_attrs", "read-write")  # whichever is the primary
    return parameters | role


def sqlite(url: str) -> dict[str, Any]:
    path, _, query = url.removeprefix("sqlite:///").partition("?")
    if not url.startswith("sqlite:///") or path in ("", ":memory:"):
        raise malformed()
    # Version 0.1 took a + for a space, and may have made its file there.
    earlier = Path(unquote_plus(path))
    given = {key: value for key, value in parse_qsl(query) if key.lower() not in _IGNORED}
    return {
        "NAME": (earlier if os.path.exists(earlier) else Path(unquote(path))).resolve(),
        "OPTIONS": {key: int(v) if v.isdecimal() else v for key, v in given.items()},
    }
