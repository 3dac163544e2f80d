"""A game's log as sentences and dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from games.models import Event
from games.moderation.models import Action
from games.shapes.events import show_events
from games.shapes.labels import labels_for
from games.store.game import StoredGame
from games.store.load import add_players, event_rows
from spyn_api.accounts.models import Account
from spyn_api.http.view import Json


@dataclass(frozen=True)
class Line:
    seq: int
    at: datetime
    type: str
    who: str
    what: str
    dice: list[tuple[int, bool]]  # each face, and whether it was kept
    undone: bool
    by: Account | None  # who caused the move, on its first event
    by_moderator: bool


def timeline(game: StoredGame, after: int, count: int) -> Iterator[Line]:
    rows = event_rows(game.id, after, min(after + count, game.version))
    events = show_events(game, rows)
    accounts = Account.objects.in_bulk({row.account for row in rows} - {None})
    acted = Action.objects.filter(moderator=OuterRef("pk"))  # so one who has been removed counts
    moderators = Account.objects.filter(Exists(acted)).in_bulk(accounts)
    undone = {seq for undo in _details(game, "undone", seq__gt=after) for seq in undo["undoes"]}
    # Seats can be reordered after an undone start, so each event goes by the last start.
    starts = _details(game, "started", seq__lte=after)
    order: list[int] = starts[-1]["players"] if starts else []
    listed = (player for event in events for player in [event["player"], *event.get("players", ())])
    add_players(game, [*order, *listed])
    seated = list(game.seated())
    labels = {number: stored.name for number, stored in game.players.items()}
    labels |= zip(
        (one.number for one in seated), labels_for(map(game.shown_name, seated)), strict=True
    )
    names = [labels[player] for player in order]
    for row, event in zip(rows, events, strict=True):
        if event["type"] == "started":
            names = [labels[player] for player in event["players"]]
        by = accounts.get(row.account) if row.seq in (row.move, after + 1) else None
        yield Line(
            event["seq"],
            datetime.fromisoformat(event["at"]),
            event["type"],
            labels.get(event["player"], ""),
            sentence(event, names) or event["type"],
            [(face, at in event["kept"]) for at, face in enumerate(event.get("faces", ()))],
            event["seq"] in undone,
            by,
            bool(by and by.pk in moderators and row.actor is None),
        )


def sentence(event: Json, names: Sequence[str]) -> str | None:
    """What follows the player's name, if the event has a player. `names` are by seat."""
    return _in_play(event, names) or _to_seats(event) or _to_the_game(event)


def _details(game: StoredGame, type_: str, **where: int) -> list[Json]:
    events = Event.objects.filter(game_id=game.id, type=type_, **where).order_by("seq")
    return [msgspec.json.decode(text) for text in events.values_list("details", flat=True)]


def _in_play(event: Json, names: Sequence[str]) -> str | None:
    match event:
        case {"type": "started", "lives": lives}:
            each = ", ".join(f"{name} {life}" for name, life in zip(names, lives, strict=True))
            return _("The game started. Lives: %(lives)s") % {"lives": each}
        case {"type": "turn_started"}:
            return _("began turn %(number)s") % event
        case {"type": "rolled", "faces": faces}:
            return _("rolled %(total)s") % {"total": sum(faces)}
        case {"type": "bonus_rolled"}:
            return _("made a bonus throw; hits so far: %(hits)s") % event
        case {"type": "stood", "target": int(target)}:
            return _("stood on %(total)s, attacking %(name)s") % (event | {"name": names[target]})
        case {"type": "stood"}:
            return _("stood on %(total)s") % event
        case {"type": "damaged"}:
            return _("lost %(amount)s life, down to %(life)s") % event
        case {"type": "resigned", "reason": "moderator"}:
            return _("was resigned by a moderator")
        case {"type": "resigned", "reason": "clock"}:
            return _("was resigned for missing turns")
        case {"type": "resigned", "reason": "abandoned"}:
            return _("was resigned by a rival, after three days without a move")
        case {"type": "resigned"}:
            return _("resigned")
        case {"type": "eliminated"}:
            return _("is out")
        case {"type": "timed_out"}:
            return _("ran out of time")
        case {"type": "finished"}:
            return _("won the game")
        case {"type": "undone", "undoes": seqs}:
            return _("Undid events %(first)s to %(last)s") % {"first": seqs[0], "last": seqs[-1]}
    return None


def _to_seats(event: Json) -> str | None:
    match event:
        case {"type": "joined"}:
            return _("joined")
        case {"type": "left"}:
            return _("left")
        case {"type": "renamed"}:
            return _("was renamed")
        case {"type": "reordered", "seat": seat}:
            return _("was moved to seat %(seat)s") % {"seat": seat + 1}
        case {"type": "seat_opened", "open": True}:
            return _("has a seat that another account may now take")
        case {"type": "seat_opened"}:
            return _("has a seat that is no longer open")
        case {"type": "seat_taken"}:
            return _("was taken over")
        case {"type": "life_entered"}:
            return _("will start with %(life)s life") % event
        case {"type": "readied"}:
            return _("is ready")
        case {"type": "host_changed", "player": int()}:
            return _("became the host")
        case {"type": "host_changed"}:
            return _("An account with no seat became the host")
    return None


def _to_the_game(event: Json) -> str | None:
    match event:
        case {"type": "created"}:
            return _("The game was created")
        case {"type": "configured", "listed": True}:
            return _("The options changed; the game is on the lobby")
        case {"type": "configured"}:
            return _("The options changed; the game is off the lobby")
        case {"type": "retitled"}:
            return _("The title changed")
        case {"type": "seeded"}:
            return _("A client seed was added: %(client_seed)s") % event
        case {"type": "cancelled", "reason": "moderator"}:
            return _("A moderator cancelled the game")
        case {"type": "cancelled", "reason": "host"}:
            return _("The host cancelled the game")
        case {"type": "cancelled", "reason": "no_show"}:
            return _("The game was cancelled, since not everyone turned up")
        case {"type": "cancelled", "reason": "expired"}:
            return _("The game was cancelled, since it had stood still too long")
        case {"type": "cancelled", "reason": "log_full"}:
            return _("The game was cancelled, since its log was full")
        case {"type": "cancelled"}:
            return _("The server cancelled the game (%(reason)s)") % event
        case {"type": "rematched"}:
            return _("A rematch was created")
    return None
