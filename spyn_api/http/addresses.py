"""Where a request comes from. Forwarded headers count only from `SPYN_TRUSTED_PROXIES`."""

import logging
from collections.abc import Mapping
from functools import cache, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, NamedTuple

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.http import HttpRequest

Address = IPv4Address | IPv6Address

ADDRESS = "spyn.address"  # in the environ, once the gateway has worked it out

_UNKNOWN = "0.0.0.0"
_LONGEST = 64  # an IPv6 address with brackets and a port


class _Hop(NamedTuple):
    customer: str
    is_proxy: bool


def client_address(request: HttpRequest) -> str:
    return request.META.get(ADDRESS) or address_in(request.META)


def address_in(environ: Mapping[str, Any]) -> str:
    """The address that limits count. For IPv6 that is the /64, since one customer has all of it."""
    hop = _peer(environ.get("REMOTE_ADDR", ""))
    if hop.is_proxy:
        # Each proxy appends the address that it saw; further left, the client wrote what it liked.
        for text in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            if (earlier := _hop(text.strip()[:_LONGEST])) is None:
                break
            hop = earlier
            if not hop.is_proxy:
                break
    elif environ.get("HTTP_X_FORWARDED_PROTO") == "https":
        _warn_of_untrusted_proxy()
    return hop.customer


def unless_a_proxy(peer: str) -> str | None:
    """The address that a connection counts against; none for a proxy, which everybody shares."""
    hop = _peer(peer)
    return None if hop.is_proxy else hop.customer


@cache  # so it is said once
def _warn_of_untrusted_proxy() -> None:
    logging.getLogger(__name__).warning(
        "A request came through a TLS proxy that SPYN_TRUSTED_PROXIES doesn't list. Until it does, "
        "admin sign-in fails, links say http://, and all clients share the proxy's rate limits."
    )


def comes_through_proxy(request: HttpRequest) -> bool:
    return _peer(request.META.get("REMOTE_ADDR", "")).is_proxy


def _peer(text: str) -> _Hop:
    return _hop(text) or _peer(_UNKNOWN)


@lru_cache(maxsize=4096)
def _hop(text: str) -> _Hop | None:
    if (address := _parse(text)) is None:
        return None
    customer = address if address.version == 4 else IPv6Address(int(address) >> 64 << 64)
    return _Hop(str(customer), any(address in one for one in settings.SPYN_TRUSTED_PROXIES))


@receiver(setting_changed)
def _forget_hops(**kwargs: Any) -> None:
    _hop.cache_clear()


def _parse(text: str) -> Address | None:
    """Some proxies add the port: `192.0.2.1:4711`, `[2001:db8::1]:4711`."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
