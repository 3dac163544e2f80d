"""What holds for every request, whichever concern it belongs to."""

from uuid import uuid4

from tests.service import stored
from tests.service.registry import INVARIANTS, REFUSALS


def no_server_error(response):
    """An httpx hook, so that it sees the reads and the preparations too."""
    assert response.status_code < 500, f"a server error: {response.request}"


def send_and_check(world, call):
    call.caller.send("GET", "/accounts/me")  # any request may note that its caller was seen
    before, key = stored.rows_by_table(), str(uuid4())
    response = call.send(key)
    if response.is_client_error:
        assert not (changes := stored.changed_since(before)), f"a refusal changed {changes}"
        check_refusal(call, response)
    else:
        check_next_read(call, response)
        if call.keyed:
            again = repeat(call, key)
            assert answer(again) == answer(response), "a repeated key got another answer"
            world.accepted.append((call, key, response))
    return response


def answer(response):
    return response.status_code, response.json() if response.content else None


def check_same_outcome(*responses):
    """For a repeat that comes after other changes, since names and the like are read anew."""
    outcomes = []
    for status, body in map(answer, responses):
        shown = body["game"] if "events" in (body or ()) else {"id": (body or {}).get("id")}
        outcomes.append([status, *map(shown.get, ["id", "version", "status", "turn", "winner"])])
    assert outcomes[0] == outcomes[1], "a repeated key got another answer"


def repeat(call, key):
    call.caller.send("GET", "/accounts/me")
    before, response = stored.rows_by_table(), call.send(key)
    changes = stored.changed_since(before)
    assert call.resumes or not changes, f"a repeated key changed {changes}"
    return response


def check_refusal(call, response):
    code = response.json()["code"]
    is_true = REFUSALS.get(code)
    assert not is_true or is_true(call), f"the refusal {code} is not about its caller"


def check_next_read(call, response):
    shown = response.json() if "json" in response.headers.get("content-type", "") else {}
    if call.read:
        path = call.read(shown)
    elif isinstance(shown.get("game"), dict):
        shown, path = shown["game"], f"/games/{shown['game']['id']}"
    else:
        return
    assert call.caller.get(path) == shown, f"the answer differs from GET {path}"


def check_invariants(world):
    for check in INVARIANTS:
        check(world)
    logged = [world.errors.format(record) for record in world.errors.buffer]
    assert not logged, f"an error was logged: {logged}"
