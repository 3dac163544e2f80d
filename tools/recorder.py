"""Makes the requests that become the schema's examples."""

import json
import random
import sys
from datetime import UTC, datetime, timedelta
from typing import Any

from django.test import Client

Json = dict[str, Any]


class Recorder:
    def __init__(self, document: Json):
        self.routes = {
            operation["operationId"]: (method, path)
            for path, operations in document["paths"].items()
            for method, operation in operations.items()
        }
        self.exchanges: list[Json] = []
        self.chance = random.Random(0)
        self.now = datetime(2026, 1, 31, 20, 15, tzinfo=UTC)
        self.topic = self.token = self.game = ""

    def __call__(self, name: str, summary: str = "", body: Any = None, **more: Any) -> Any:
        """Makes a request, and records it if it has a summary. `more` fills the path.

        A body that is a string is sent as CSV.
        """
        method, path = self.routes[name]
        self.chance.seed(f"{self.topic} {name} {summary} {self.now}")
        self.now += timedelta(seconds=2)
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        response: Any = Client(headers={"Host": "spyn.example"}).generic(
            method.upper(),
            path.format(**{"id": self.game} | more),
            body if isinstance(body, str) else "" if body is None else json.dumps(body),
            "text/csv" if isinstance(body, str) else "application/json",
            secure=True,
            headers=headers | more.get("headers", {}),
            query_params=more.get("query"),
        )
        status, kind = response.status_code, response.get("Content-Type", "")
        answer: Any = response.getvalue().decode("utf-8-sig")
        if kind.endswith(("/json", "+json")):
            answer = response.json()
        if "html" in kind:
            answer = "".join(answer.strip().partition("</title>")[:2]) + "\n…"
        if more.get("refused") != (answer["code"] if status >= 400 else None):
            sys.exit(f"{name} ({summary}) answered {status}: {answer}")
        if summary:
            exchange = {"operation": name, "summary": summary, "body": body}
            self.exchanges.append(exchange | {"status": status, "answer": answer})
        return answer
