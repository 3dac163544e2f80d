from games.web import files
from tests.callers import NO_TOKEN_READ, Row

MAIN = f"client/{files.current().version}/main.js"

ROWS = [
    Row("GET ", NO_TOKEN_READ),
    Row("GET service-worker.js", NO_TOKEN_READ),
    Row("GET client/<version>/<path:name>", NO_TOKEN_READ, path=MAIN),
]
