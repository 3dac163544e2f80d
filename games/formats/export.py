"""The export: `{format, players, events}`, with the events as the API serves them.

Reading goes an event at a time, so that no document takes much more memory than its own size.
"""

import codecs
import io
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from typing import Any

import msgspec

from games.formats.events import EVENT_TYPES, load_event
from games.rules.log import Entry
from games.rules.refusal import Refusal

FORMAT = 1
MAX_PLAYER_ID = 10**9  # leaves a series room to go on within a 32-bit column
YEARS = range(2000, 3000)
_SLICE_BYTES = 1 << 20


@dataclass(frozen=True, kw_only=True)
class Limits:
    players: int
    bots: int
    events: int
    log_bytes: int

    @property
    def event_bytes(self) -> int:
        """Room for a `started` that lists every player, however it is indented."""
        return 1024 * (self.players + 32)


class BadEventError(Exception):
    """Names the first impossible event by its place in the log, counted from 1."""

    def __init__(self, seq: int, reason: Refusal):
        super().__init__(f"Event {seq}: {reason}")
        self.seq = seq
        self.reason = reason


@dataclass(frozen=True)
class Export:
    names: dict[int, str]  # by player id
    events: Sequence[msgspec.Raw]
    server_seed: str | None  # as the end of the game gives it, unchecked
    title: str | None = None


def dump(names: Mapping[int, str], events: Iterable[object], title: str | None = None) -> bytes:
    whole = io.BytesIO()
    whole.writelines(pieces(names, events, title))
    return whole.getvalue()


def pieces(
    names: Mapping[int, str], events: Iterable[object], title: str | None
) -> Iterator[bytes]:
    """The document in small pieces. It has one player or event a line, for people and `diff`."""
    titled = b'"title":%s,' % msgspec.json.encode(title) if title else b""
    yield b'{"format":%d,%s"players":[\n' % (FORMAT, titled)
    yield from _lines({"id": player, "name": name} for player, name in names.items())
    yield b'\n],"events":[\n'
    yield from _lines(events)
    yield b"\n]}\n"


def _lines(values: Iterable[object]) -> Iterator[bytes]:
    for number, value in enumerate(values):
        yield (b",\n" if number else b"") + msgspec.json.encode(value)


class _Format(msgspec.Struct):
    format: int


class _Player(msgspec.Struct, forbid_unknown_fields=True):
    id: int
    name: str


class _Document(_Format, forbid_unknown_fields=True):
    players: msgspec.Raw
    events: msgspec.Raw
    title: str | None = None


class _Envelope(msgspec.Struct):
    seq: int
    move: int
    type: str
    at: datetime
    actor: int | None = None
    server_seed: str | None = None


def _number(text: str) -> float:
    """Some tools write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


_event_decoder = msgspec.json.Decoder(float_hook=_number)


def load(raw: bytes, limits: Limits) -> Export:
    """Takes UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    document = _document(raw, limits)
    for items in (document.players, document.events):  # a fault may have cut the first count short
        _check_length(items, limits.events)
    players, envelopes = _players(document.players), _envelopes(document.events)
    names = {player.id: player.name for player in players}
    if len(names) < len(players):
        raise Refusal("invalid_export", "List each player's id once.", field="players")
    ends = (e.server_seed for e in envelopes if e.type in ("finished", "cancelled"))
    events = msgspec.json.decode(document.events, type=list[msgspec.Raw])
    return Export(names, events, next(ends, None), document.title)


def _check_length(text: bytes | msgspec.Raw, limit: int, *lists: str) -> None:
    """Counts a list, or these lists of an object, without building them, and stops at the limit.

    Other faults are left to be named when the text is decoded.
    """

    def counted() -> Any:
        seen = count(1)

        class Item(msgspec.Struct, gc=False):
            def __post_init__(self) -> None:
                if next(seen) > limit:
                    raise Refusal(
                        "invalid_export",
                        "A log has %(limit)s events at most on this server, "
                        "and no more players than that.",
                        field="events",
                        limit=limit,
                    )

        return list[Item]

    fields = [(name, counted(), None) for name in lists]
    with suppress(msgspec.DecodeError, RecursionError):
        msgspec.json.decode(text, type=msgspec.defstruct("Lists", fields) if lists else counted())


def _players(players: msgspec.Raw) -> list[_Player]:
    try:
        return msgspec.json.decode(players, type=list[_Player], strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _wrong_shape(f"players.{_path_in(error)}".rstrip(".")) from error


def _as_utf8(raw: bytes) -> bytes:
    """Converts in slices, since Python stores a text with an emoji at four bytes a character."""
    encoding = json.detect_encoding(raw)
    slices = (raw[at : at + _SLICE_BYTES] for at in range(0, len(raw), _SLICE_BYTES))
    texts = codecs.iterdecode(slices, encoding)
    if encoding != "utf-8":
        return b"".join(text.encode() for text in texts)
    deque(texts, maxlen=0)  # only to check it
    return raw


def _document(raw: bytes, limits: Limits) -> _Document:
    try:
        text = _as_utf8(raw)
    except UnicodeError as error:
        raise Refusal(
            "malformed_json", "The file can't be decoded. Save it as UTF-8 or UTF-16."
        ) from error
    _check_length(text, limits.events, "players", "events")
    try:
        if (found := msgspec.json.decode(text, type=_Format, strict=False).format) != FORMAT:
            raise Refusal(
                "unsupported_format",
                "This export has format %(found)s, and this server reads format %(known)s.",
                field="format",
                found=found,
                known=FORMAT,
            )
        return msgspec.json.decode(text, type=_Document, strict=False)
    except msgspec.ValidationError as error:
        raise _wrong_shape(_path_in(error)) from error
    except (msgspec.DecodeError, RecursionError) as error:
        at = re.search(r"\(byte (\d+)\)", str(error))
        raise Refusal(
            "malformed_json",
            "The file is not valid JSON, or is cut short. Look at line %(line)s.",
            line=text.count(b"\n", 0, int(at[1]) if at else len(text)) + 1,
        ) from error


def _envelopes(events: msgspec.Raw) -> list[_Envelope]:
    try:
        if envelopes := msgspec.json.decode(events, type=list[_Envelope], strict=False):
            return envelopes
    except msgspec.ValidationError as error:
        index, _, field = _path_in(error).partition(".")
        if index:
            raise BadEventError(int(index) + 1, wrong_field(field or "type")) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise _wrong_shape("events") from error
    raise _wrong_shape("events")


def entries(export: Export, limits: Limits) -> Iterator[Entry]:
    for seq, raw in enumerate(export.events, 1):
        try:
            yield _entry(raw, limits)
        except msgspec.ValidationError as error:
            raise BadEventError(seq, wrong_field(_path_in(error))) from error
        except Refusal as reason:
            raise BadEventError(seq, reason) from reason


def _entry(raw: msgspec.Raw, limits: Limits) -> Entry:
    if len(raw) > limits.event_bytes:
        raise Refusal("invalid_export", "It is larger than any event can be.")
    try:
        fields = _event_decoder.decode(raw)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal("invalid_export", "It holds a value that can't be read.") from error
    envelope = msgspec.convert(fields, _Envelope)
    if envelope.type not in EVENT_TYPES:
        raise wrong_field("type")
    if envelope.at.tzinfo is None or envelope.at.year not in YEARS:
        raise wrong_field("at")
    if not 0 <= (envelope.actor or 0) <= MAX_PLAYER_ID:
        raise wrong_field("actor")
    # `name` repeats `players`, which is the one that counts.
    for name in ("seq", "move", "type", "at", "actor", "name"):
        fields.pop(name, None)
    event = load_event(envelope.type, fields)
    for name in _unknown_fields(fields, event):
        raise wrong_field(name)
    return Entry(envelope.seq, envelope.move, envelope.at.astimezone(UTC), event, envelope.actor)


def _unknown_fields(sent: dict[str, Any], read: Any) -> Iterator[str]:
    """Unknown fields are refused: skipping a later release's house rule would misread the game."""
    known = (
        read.__struct_fields__ if isinstance(read, msgspec.Struct) else read.__dataclass_fields__
    )
    for name, value in sent.items():
        if name not in known:
            yield name
        elif isinstance(value, dict):
            yield from (f"{name}.{inner}" for inner in _unknown_fields(value, getattr(read, name)))


def wrong_field(name: str) -> Refusal:
    return Refusal(
        "invalid_export",
        "Its field %(name)s is missing, unknown, of the wrong type or out of range.",
        name=name[:80],
    )


def _wrong_shape(path: str) -> Refusal:
    return Refusal(
        "invalid_export",
        "This is not an export: %(name)s is missing, unknown or of the wrong type. "
        "Use the file that GET /games/{id}/export gives.",
        field=path[:80] or "format",
        name=path[:80] or "format",
    )


def _path_in(error: Exception) -> str:
    """Such as `players.0.name`. msgspec has it only in its message."""
    message, _, place = str(error).rpartition(" - at `$")
    if not message or not re.fullmatch(r"[\w.\[\]]*`", place):
        message, place = str(error), ""
    field = re.search(r"field `(.*)`", message, re.DOTALL)
    return ".".join([*re.findall(r"\w+", place), *(field.groups() if field else ())])
