"""Examples are real exchanges, which `make schema` records."""

import json
from pathlib import Path

from spyn_api.http.view import Json

RECORDING = Path(__file__).with_name("examples.jsonl")


def add_examples(operations: dict[str, Json], components: Json) -> None:
    problems = components["examples"] = {}
    for line in RECORDING.read_text("utf-8").splitlines():
        exchange = json.loads(line)
        if exchange["status"] >= 400:
            code = exchange["answer"]["code"]
            problems[code] = {"summary": exchange["summary"], "value": exchange["answer"]}
        elif operation := operations.get(exchange["operation"]):
            _add(operation.get("requestBody", {}), exchange["summary"], exchange["body"])
            responses = operation["responses"]
            response = responses.get(str(exchange["status"])) or responses.get("2XX", {})
            _add(response, exchange["summary"], exchange["answer"])
    for operation in operations.values():
        for response in operation["responses"].values():
            # One is enough to show the shape, which all codes share.
            for code in [code for code in problems if code in response.get("x-codes", ())][:1]:
                for media in response["content"].values():
                    media["examples"] = {code: {"$ref": f"#/components/examples/{code}"}}


def _add(message: Json, summary: str, value: object) -> None:
    name = "".join(filter(str.isalnum, summary.title()))
    for kind, media in message.get("content", {}).items():
        if value is None or media["schema"].get("format") == "binary":
            continue
        if isinstance(value, str) != kind.endswith(("/json", "+json")):
            media.setdefault("examples", {})[name] = {"summary": summary, "value": value}
