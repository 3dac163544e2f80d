import json
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from benchmarks.harness import node


@pytest.fixture(scope="session")
def peer_installed():
    node.install()


@pytest.fixture
def tampering(server):
    """The port of a proxy to Spyn that alters one kind of move, or `following`: streams."""
    with ExitStack() as running:
        http = running.enter_context(httpx.Client(base_url=server.url, timeout=60, trust_env=False))

        def start(move, alter):
            class Proxy(BaseHTTPRequestHandler):
                protocol_version = "HTTP/1.1"
                disable_nagle_algorithm = True

                def do_GET(self):
                    self.send_response(200)
                    self.send_header("Connection", "close")
                    self.send_header("X-Accel-Buffering", "no")
                    self.end_headers()
                    with suppress(OSError, httpx.HTTPError), http.stream("GET", self.path) as sent:
                        previous = ""
                        for line in sent.iter_lines():
                            if move == "following" and previous == "event: game":
                                alter(result := {"game": json.loads(line.removeprefix("data: "))})
                                line = f"data: {json.dumps(result['game'])}"
                            self.wfile.write(f"{line}\n".encode())
                            previous = line

                def do_POST(self):
                    sent = self.rfile.read(int(self.headers["Content-Length"]))
                    response = http.post(self.path, content=sent, headers=dict(self.headers))
                    status, result = response.status_code, response.json()
                    if self.path.endswith(f"/{move}"):
                        status = alter(result) or status
                    body = json.dumps(result).encode()
                    self.send_response(status)
                    self.send_header("Content-Length", str(len(body)))
                    self.end_headers()
                    self.wfile.write(body)

            proxy = running.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Proxy))
            threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
            running.callback(proxy.shutdown)
            return proxy.server_port

        yield start
