"""A webhook's receiver, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    """Keeps each request as (headers, body), and answers with `statuses` in turn, and then 204.

    A status may be a pair, with the answer's headers.
    """

    def __init__(self, *statuses, host="127.0.0.1", port=0, tls=None):
        super().__init__((host, port), _Handler)
        self.statuses, self.requests = list(statuses), []
        self.released = threading.Event()
        self.url = f"http://{host}:{self.server_port}/hook"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        """Senders are killed, and hang up on long answers."""

    @property
    def entries(self):
        return [entry for _, body in self.requests for entry in json.loads(body)["results"]]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(length)) < length:
            return
        self.server.requests.append((self.headers, body))
        status = self.server.statuses.pop(0) if self.server.statuses else 204
        if status == "hang":
            self.server.released.wait()
            return
        status, headers = status if isinstance(status, tuple) else (status, {})
        self.send_response(200 if status == "endless" else status)
        for name, value in ({"Location": "/elsewhere"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        while status == "endless" and not self.server.released.is_set():
            self.wfile.write(b"x" * 65536)

    def log_message(self, *arguments):
        pass
