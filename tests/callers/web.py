from tests.callers import NO_TOKEN_READ, Row

ROWS = [Row("GET ", NO_TOKEN_READ)]
