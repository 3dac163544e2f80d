"""Loading games, players and logs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from uuid import UUID

import msgspec

from games.formats.events import load_event
from games.models import Event, Game, Player
from games.rules import events
from games.rules.log import Entry
from games.rules.refusal import Refusal
from games.store import join_codes, sql
from games.store.game import EventRow, StoredGame, StoredPlayer
from spyn_api.db import batch
from spyn_api.db.sql import run

_PAGE = 2000


def game_not_found() -> Refusal:
    return Refusal("game_not_found", "No game has this id. Check it, or join by the game's code.")


def load_game(game_id: UUID, *, lock: bool = False) -> StoredGame:
    if lock and (shared := batch.current()):
        locked: StoredGame = shared.at_hand.pop(game_id)
        return locked
    for game in load_games([game_id], sql.WAIT_FOR_LOCK if lock else ""):
        return game
    raise game_not_found()


def load_games(ids: Sequence[UUID], lock: sql.Lock = "") -> list[StoredGame]:
    """Those of the games that exist, in this order, with their seated players and watchers."""
    found = {game.id: game for game in sql.games_in(run(sql.game_queries(ids, lock)))}
    if not lock:  # someone may have left between the reads of a game and of its seats
        for game in found.values():
            add_players(game, game.state.players)
    return [found[game_id] for game_id in ids if game_id in found]


def game_with_code(typed: str) -> UUID:
    for (game_id,) in Game.objects.filter(code=join_codes.normalise(typed)).values_list("id"):
        return game_id
    raise Refusal("code_not_found", "No game has this code. Check it with the host.", field="code")


def latest_round(game: StoredGame, *, lock: bool = False) -> StoredGame:
    """Of the game's series, the last round that isn't cancelled; with none, the game itself."""
    if not game.rematch_id and game.state.status != "cancelled":
        return game
    rounds = Game.objects.filter(series=game.series_id).exclude(status="cancelled")
    latest = rounds.order_by("created_at").values_list("id", flat=True).last()
    return game if latest is None or latest == game.id else load_game(latest, lock=lock)


def add_players(game: StoredGame, numbers: Iterable[int | None]) -> None:
    """Loads those of these players that aren't loaded, such as ones who have left."""
    missing = sorted({number for number in numbers if number} - game.players.keys())
    for start in range(0, len(missing), _PAGE):
        players = Player.objects.filter(
            series_id=game.series_id, number__in=missing[start : start + _PAGE]
        )
        for row in players.values_list("number", "name", "account_id", "holder", "id"):
            game.players[row[0]] = StoredPlayer(*row)


def event_rows(game_id: UUID, after: int, upto: int) -> list[EventRow]:
    return sql.load_events([(game_id, after, upto)])[0]


def entries(game_id: UUID, upto: int) -> Iterator[Entry]:
    """The log up to a version, read a page at a time."""
    for after in range(0, upto, _PAGE):
        for row in event_rows(game_id, after, min(after + _PAGE, upto)):
            yield Entry(row.seq, row.move, row.at, event_in(row), row.actor)


def event_in(row: EventRow) -> events.Event:
    fields = {"seat": row.seat, "player": row.player, **msgspec.json.decode(row.details)}
    return load_event(row.type, fields)


def cancelled_for_no_show(ids: Iterable[UUID]) -> list[StoredGame]:
    """Those of these games that were cancelled because not everyone turned up."""
    ends = Event.objects.filter(game__in=ids, type="cancelled").values_list("game", "details")
    reasons = {game: msgspec.json.decode(details)["reason"] for game, details in ends}
    return load_games([game for game, reason in reasons.items() if reason == "no_show"])


def ever_in(game: StoredGame, numbers: Collection[int]) -> set[int]:
    """Those of the series' players who sit in this game or have left it."""
    seated = set(game.state.players).intersection(numbers)
    if len(seated) == len(numbers):
        return seated
    left = Event.objects.filter(game_id=game.id, type="left").values_list("player", flat=True)
    return seated | {number for number in left if number and number in numbers}


def player_ever_in(game: StoredGame, player: int) -> StoredPlayer:
    if not ever_in(game, {player}):
        raise Refusal(
            "player_not_found",
            "No player of this game has the id %(player)s. Take the id from the game's players.",
            field="player",
            player=player,
        )
    add_players(game, [player])
    return game.players[player]
