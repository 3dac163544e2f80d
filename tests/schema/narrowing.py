"""Where the schema can't say exactly which requests are taken, by operation and with the reason."""

import re
import unicodedata

from jsonschema import Draft202012Validator

from tools.breaking_changes import resolve

# What a request may hold depends on the game that its path names.
SERVER_DICE, TABLE_DICE = "server_dice_only", "table_dice_only"
# Two fields that go together, or exclude each other. As `oneOf` or `if`, these would make the
# generators turn a plain request into a union.
CHAINING = "chaining_needs_hit_faces"
NAME_OR_BOT = r".*(name: Send a name, or a bot|open: A bot's seat can't be taken over)"
EACH_ONCE = r"(members|tables|absent): Name each member once"
# Cursors are opaque, so that their form may change.
CURSOR = r"cursor: (Follow the next link|Send a cursor that|Null characters)"
FEED_CURSOR = r"(after|upto): (Send a cursor that|Null characters|This field may not be blank)"
ALONE = r"\w+: Leave this out when you send"
# Unicode categories, and what is left after trimming and normalising.
TEXT = (
    r"[\w.]*(name|title|note|label|reason|code|password|link|ref)s?[\d.]*: "
    r"(Remove the control|Send a name that can be"
    r"|This field may not be blank|Null characters|Surrogate characters)"
)

# A request that fits the schema may get a 400 for these. Each is a pattern for the `code`, or for
# `field: message` where the code is `invalid`.
RULES = {
    "createAccount": [TEXT],
    "updateAccount": [
        TEXT,
        r"(username|password): Send a username and a password together",
        r"username: Use only letters",  # letters and digits of any script
        r"password: Th(is|e) password is",  # too common, too short or like the username
    ],
    "createToken": [TEXT, r"\w+: Send a link, or a username", r"\w+: This field is required"],
    "findDevice": [TEXT],
    "createConsent": [
        r"\w+: (Null characters|Surrogate characters|This field may not be blank)",
        r"(redirect_uri: Send an HTTPS|user_code: Send a device's|body: This sign-in request)",
    ],
    "listGames": [TEXT, CURSOR],
    "createGame": [
        *(TEXT, NAME_OR_BOT, CHAINING, SERVER_DICE, TABLE_DICE),
        r"players: Send (no more than max_players|\d+ bots at most)",
    ],
    "joinGame": [
        TEXT,
        SERVER_DICE,
        r"code: Send either code or game",
        r"watch: A watcher takes no",
    ],
    "findGame": [TEXT],
    "addPlayer": [TEXT, NAME_OR_BOT, ALONE, SERVER_DICE, TABLE_DICE],
    "updatePlayer": [TEXT, TABLE_DICE],
    "releaseSeat": [TABLE_DICE],
    "handOver": [r"player: You are the host"],
    "configureGame": [TEXT, CHAINING, SERVER_DICE, TABLE_DICE],
    "ready": [SERVER_DICE],
    "seed": [SERVER_DICE],
    "start": [SERVER_DICE, TABLE_DICE, "lives_required"],
    "roll": [TABLE_DICE, "faces_required"],
    "reroll": [TABLE_DICE, "faces_required"],
    "score": [TABLE_DICE],
    "undo": [TABLE_DICE],
    "resign": [r"seat: You hold no seat, or several"],
    "correctTurn": [TABLE_DICE, ALONE, r"total: Send total, or"],
    "reportGame": [TEXT],
    "getBlankSheet": [TEXT],
    "importGame": ["invalid_export", "unsupported_format"],  # the log must be a possible game
    "getPositionAdvice": [
        CHAINING,
        r"lives: Send the lives of two living",
        r"seat: Send the seat of a living",
        r"faces: Send (all six faces|the faces, or leave kept out)",
    ],
    "putUser": [TEXT],
    "createUserToken": [TEXT],
    "banUser": [r"until: Send a time in the future"],
    "readFeed": [FEED_CURSOR],
    "exportGames": [FEED_CURSOR],
    "listNotifications": [FEED_CURSOR],
    "markNotificationsRead": [FEED_CURSOR],
    "listHistory": [CURSOR],
    "getLeaderboard": [CURSOR],
    "createSeek": [CHAINING, r"(rules|turn_seconds): A (rated game takes|lasting seek needs)"],
    "listLeagues": [TEXT],
    "createLeague": [TEXT, CHAINING, SERVER_DICE],
    "updateLeague": [TEXT, CHAINING, SERVER_DICE],
    "findLeague": [TEXT],
    "joinLeague": [TEXT],
    "addMembers": [TEXT, "unreadable_list", "unclear_column", r"names: The name on line"],
    "updateMember": [TEXT, r"claimed: Send false"],
    "createRound": [
        TEXT,
        EACH_ONCE,
        r"tables: Send tables without members",
        r"advance: Send advance without",
        r"sitting_out: Send tables too",
        r"final: A final is one table",
        r"ready_seconds: Only online tables",
    ],
    "updateRound": [TEXT],
    "setTableResult": [
        TEXT,
        EACH_ONCE,
        r"places: List each of the table's members once",
        r"absent: Place those who never came last",
    ],
    "createAdjustment": [TEXT],
    "reportLeague": [TEXT],
}


def breaks_an_unstated_rule(operation, problem):
    faults = [problem["code"]]
    if problem["code"] == "invalid":
        faults = [f"{at}: {text}" for at, texts in problem["errors"].items() for text in texts]
    return all(any(re.match(rule, fault) for rule in RULES.get(operation, ())) for fault in faults)


def has_too_long_a_url(operation, response):
    """A schema bounds each name, but not their bytes in all."""
    return operation == "getBlankSheet" and len(response.request.url) > 64 * 1024


def is_valid_once_tidied(case):
    """The schema gives a body's plain form. The server first tidies what people and SDKs send."""
    if case.media_type == "text/csv":  # whatever was drawn is sent as text, and so may be a name
        return True
    content = case.operation.definition.raw.get("requestBody", {}).get("content")
    if not content or not isinstance(case.body, dict | list):
        return False
    document = case.operation.schema.raw_schema
    schema = content["application/json"]["schema"]
    is_valid = Draft202012Validator(schema | {"components": document["components"]}).is_valid
    return not is_valid(case.body) and is_valid(tidied(case.body, schema, document))


def tidied(value, schema, document):
    """Trims and normalises text, and drops the nulls and empty lists that stand for nothing."""
    schema = resolve(document, [*schema.get("allOf", schema.get("oneOf", ())), schema][0])
    if "properties" in schema and (isinstance(value, dict) or value == []):
        fields, required = schema["properties"], schema.get("required", ())
        return {
            name: tidied(item, fields.get(name, {}), document)
            for name, item in dict(value).items()
            if name not in fields or name in required or not is_unset(item, fields[name])
        }
    if isinstance(value, list):
        return [tidied(item, schema.get("items", {}), document) for item in value]
    return unicodedata.normalize("NFC", value.strip()) if isinstance(value, str) else value


def is_unset(value, field):
    return value is None or (value == [] and "items" in field)


def has_only_an_unknown_header(operation, failure, case):
    """Schemathesis lets one pass elsewhere, but not beside a header that is an integer."""
    return (
        operation == "streamEvents"
        and "in header - object with unexpected properties" in failure.message
        and str(case.headers.get("Last-Event-ID", 0)).isdigit()
    )


def has_an_empty_event_id(case):
    """Some stream clients send the header before they have an id, so that counts as absent."""
    return (case.headers or {}).get("Last-Event-ID") == ""
