"""A proxy that makes a real server's answers look like those of a later release."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

PASSED_ON = ("Authorization", "Content-Type", "Idempotency-Key")


def grown(value):
    """With a new field in every object, a new action, and a new type of event after each one."""
    if isinstance(value, list):
        events = [item for item in value if isinstance(item, dict) and "seq" in item]
        return [*map(grown, value), *(grown(event) | {"type": "taunted"} for event in events)]
    if not isinstance(value, dict):
        return value
    later = {name: grown(item) for name, item in value.items()} | {"later": {"colours": [1, None]}}
    return later | ({"actions": [*value["actions"], "taunt"]} if "actions" in value else {})


@contextmanager
def later_server(url):
    class Proxy(BaseHTTPRequestHandler):
        # Under HTTP/1.0 it would hang up unannounced, as Java sent its next request.
        protocol_version = "HTTP/1.1"

        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name: self.headers[name] for name in PASSED_ON if name in self.headers}
            answer = http.request(self.command, self.path, content=body, headers=headers)
            content = json.dumps(grown(answer.json())).encode()
            self.send_response(answer.status_code)
            self.send_header("Content-Type", answer.headers["Content-Type"])
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = forward  # noqa: N815

    with (
        httpx.Client(base_url=url, timeout=60, trust_env=False) as http,
        ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy,
    ):
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
