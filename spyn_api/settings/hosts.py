"""Reads lists of host names, origins and networks, as people paste them."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

from spyn_api.settings import environment

_URL = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.-]*://)?(?P<host>[a-z0-9._-]+|\[[0-9a-f:.]+\])(?P<port>:\d+)?/?"
)


def host_names(name: str) -> list[str]:
    """Django compares the host alone, so a scheme or a port would match no request."""
    words = environment.words(name, "*")
    return [word if word == "*" else _parse(name, word, "example.com")["host"] for word in words]


def origins(name: str) -> list[str]:
    """An empty list stands for any."""
    words = environment.words(name)
    if "*" in words:
        return []
    found = [_parse(name, word, "https://example.com", needs_scheme=True) for word in words]
    return [url[0].removesuffix("/") for url in found]


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in environment.words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 10.0.0.0/8: {error}."
        ) from None


def _parse(name: str, word: str, example: str, *, needs_scheme: bool = False) -> re.Match[str]:
    url = _URL.fullmatch(word.lower())
    if url is None or (needs_scheme and not url["scheme"]):
        raise ImproperlyConfigured(f"{name} must list values such as {example}, not {word!r}.")
    return url
