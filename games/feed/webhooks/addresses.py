"""Where a webhook may point. It must not be a way into the server's own network."""

import socket
from concurrent.futures import Future, ThreadPoolExecutor
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpx
from django.conf import settings
from django.utils.translation import gettext
from rest_framework.serializers import ValidationError

Address = IPv4Address | IPv6Address

_LOOKUP_SECONDS = 3
_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Tunnels and protocols' own addresses, some of which older Pythons call global.
_SPECIAL = [ip_network(text) for text in ("192.0.0.0/24", "192.88.99.0/24", "2002::/16")]

# A look-up can't be cancelled, so each has a thread, and a slow name server holds up no other.
_lookups = ThreadPoolExecutor(256, "webhook lookup")


def check_url(text: str) -> str:
    """Tells a caller of a mistake at once. Each delivery checks the address again."""
    try:
        url = httpx.URL(text)
        port_fits = url.port is None or 0 < url.port < 2**16
        fits = url.scheme in ("http", "https") and url.host and port_fits
    except (httpx.InvalidURL, ValueError):
        fits = False
    if not fits or url.userinfo:
        raise ValidationError(gettext("Send an https:// URL with no username or password."))
    try:
        allowed = look_up(url).result(_LOOKUP_SECONDS)
    except OSError:  # a timeout too
        raise ValidationError(gettext("This host's name can't be resolved.")) from None
    if not allowed:
        raise ValidationError(gettext("Send an https:// URL whose host has a public address."))
    return text


def look_up(url: httpx.URL) -> Future[list[Address]]:
    """The host's addresses that may be connected to. The future may raise `OSError`."""
    host = url.raw_host.decode()
    return _lookups.submit(lambda: [a for a in resolve(host) if is_allowed(a, url.scheme)])


def resolve(host: str) -> list[Address]:
    # As bytes, since Python would encode a str again, and raise UnicodeError for a long label.
    found = socket.getaddrinfo(host.encode(), None, type=socket.SOCK_STREAM)
    return [ip_address(address[0]) for *_, address in found]


def is_allowed(address: Address, scheme: str) -> bool:
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    if any(address in network for network in settings.SPYN_WEBHOOK_NETWORKS):
        return True
    return scheme == "https" and _is_public(address)


def _is_public(address: Address) -> bool:
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    special = address.is_multicast or any(address in network for network in _SPECIAL)
    return address.is_global and not special
