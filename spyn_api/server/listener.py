"""The port, and room for the connections that come to it."""

import errno
import os
import resource
import socket
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

BACKLOG = 4096
_OTHER_FILES = 256  # the database, logs, and connections that are being turned away


def listen() -> socket.socket:
    host, port = settings.SPYN_HOST.strip("[]"), settings.SPYN_PORT
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda one: one[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError) as error:
        raise ImproperlyConfigured(f"SPYN_HOST must be an address, not {host!r}.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} on {host} is taken. Stop what uses it, or set another PORT."
        elif error.errno == errno.EACCES:
            problem = f"This user may not listen on port {port}. Set a PORT above 1023."
        else:
            problem = f"SPYN_HOST={host} can't be listened on: {os.strerror(error.errno or 0)}."
        raise ImproperlyConfigured(problem) from error


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def make_room(connections: int) -> int:
    """Raises the limit on open files, often 1,024. Returns how many of the connections fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + _OTHER_FILES
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return connections
    ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    for limit in (ceiling, min(ceiling, 10_240)):  # macOS may refuse more, whatever `hard` says
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            soft = limit
            break
    return max(soft - _OTHER_FILES, soft // 2)
