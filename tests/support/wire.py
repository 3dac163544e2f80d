"""HTTP by hand, for what a client library won't send: half a request, or one that never ends."""

import http.client
import socket

import httpx


def connect(server, source="127.0.0.1"):
    return socket.create_connection(("127.0.0.1", server.port), 60, (source, 0))


def begin(server, line, source="127.0.0.1", **headers):
    """Sends a request's head. `Content_Length=5` is the header Content-Length."""
    wire = connect(server, source)
    lines = [f"{line} HTTP/1.1", "Host: localhost"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    wire.sendall("\r\n".join([*lines, "", ""]).encode())
    return wire


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def answer(wire):
    response = http.client.HTTPResponse(wire)
    response.begin()
    return httpx.Response(response.status, headers=response.getheaders(), content=response.read())


def is_closed_by_server(wire):
    try:
        while wire.recv(1 << 16):
            pass
    except ConnectionResetError:
        pass
    return True
