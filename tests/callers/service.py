from tests.callers import NO_TOKEN_READ, Row

ROWS = [
    Row("GET api/v1/schema", NO_TOKEN_READ),
    Row("GET api/v1/docs", NO_TOKEN_READ),
    Row("GET healthz", NO_TOKEN_READ),
    Row("GET readyz", NO_TOKEN_READ),
]
