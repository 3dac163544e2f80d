from games.web import files
from tests.callers import NO_TOKEN_READ, Row, anyone

MAIN = f"client/{files.current().version}/main.js"

ROWS = [
    Row("GET ", NO_TOKEN_READ),
    Row("GET authorize", [302] * 6),
    Row("GET device", [302] * 6),
    Row("PUT device-token", anyone(400)),  # the table sends no Origin
    Row("POST device-token", anyone(400)),
    Row("GET service-worker.js", NO_TOKEN_READ),
    Row("GET client/<version>/<path:name>", NO_TOKEN_READ, path=MAIN),
]
