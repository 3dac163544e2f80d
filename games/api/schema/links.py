"""Links: what may come after an answer, and which of its values that takes."""

from spyn_api.http.schema import NOTES
from spyn_api.http.view import Json

_WAITING = ["start", "joinGame", "addPlayer", "configureGame", "seed", "getGame"]
_NEW = [*_WAITING, "updatePlayer", "removePlayer", "cancel", "streamEvents", "reportGame"]
_PREPARING = ["joinGame", "addPlayer", "updatePlayer", "removePlayer", "configureGame", "seed"]
_BETWEEN_TURNS = ["roll", "score", "undo", "resign"]
_THROWN = ["reroll", "stand", "getAdvice"]
_ENDED = ["rematch", "getAnalysis", "exportGame"]

# All of these answer with a result.
NEXT = {
    "createGame": _NEW,
    "rematch": _WAITING,
    "importGame": ["getGame", "listEvents", "listTurns", "getSheet", "getSheetCsv"],
    **{name: ["start"] for name in _PREPARING},
    "start": _BETWEEN_TURNS,
    "roll": _THROWN,
    "reroll": _THROWN,
    "stand": [*_BETWEEN_TURNS, "listTurns"],
    "score": [*_BETWEEN_TURNS, "correctTurn"],
    "undo": ["roll", "score", "undo"],
    "resign": _ENDED,
    "cancel": ["exportGame"],
}
_PARAMETERS = {
    "id": "$response.body#/game/id",
    "player": "$response.body#/game/players/0/id",
    "number": "1",  # the first turn
}


def add_links(document: Json, operations: dict[str, Json]) -> None:
    components = document["components"]
    links = components["links"] = {}
    for source, target in _steps(document, operations):
        links[target] = _link_to(operations[target])
        reference = {"$ref": f"#/components/links/{target}"}
        _success_of(operations[source]).setdefault("links", {})[target] = reference
    _success_of(operations["exportGame"])["links"] = {
        "importGame": {"operationId": "importGame", "requestBody": "$response.body"}
    }


def _steps(document: Json, operations: dict[str, Json]) -> list[tuple[str, str]]:
    """Each link's source and target. A game's route that names no source follows its creation."""
    steps = [(source, target) for source, targets in NEXT.items() for target in targets]
    for name, operation in operations.items():
        steps += [(source, name) for source in operation[NOTES]["follows"]]
    linked = {target for _, target in steps}
    return steps + [
        ("createGame", operation["operationId"])
        for path, methods in document["paths"].items()
        for operation in methods.values()
        if "/games/{id}" in path and operation["operationId"] not in linked
    ]


def _link_to(target: Json) -> Json:
    """It leaves the body out: openapi-generator refuses an object as a link's `requestBody`."""
    name = target["operationId"]
    link = {"operationId": name, "description": f"{target['summary']}."}
    in_path = {each["name"] for each in target["parameters"] if each.get("in") == "path"}
    if parameters := {name: value for name, value in _PARAMETERS.items() if name in in_path}:
        link["parameters"] = parameters
    return link


def _success_of(operation: Json) -> Json:
    response: Json = operation["responses"][min(operation["responses"])]
    return response
