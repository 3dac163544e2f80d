"""A finished game's places, written with its last move and withdrawn by an undo."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from games.models import Event, Result
from games.rules.state import State
from games.store.game import EventRow, StoredGame, StoredPlayer
from spyn_api.db.sql import Statement, insert, time_value

_RESULT = """games_result
    (game_id, ended_at, dice, rules, advice, imported, rated, league, player_count, consented)"""
_PLACING = """games_placing
    (result_id, seat, player, account_id, place, damage_dealt, bot, counted,
    resigned, taken_over, timed_out)"""
_DEEDS = "started", "rolled", "timed_out"


def update(game: StoredGame, before: State, rows: Sequence[EventRow]) -> list[Statement]:
    if before.status == "finished":
        Result.objects.filter(pk=game.id).delete()
    return _written(game, rows) if game.state.status == "finished" else []


def _written(game: StoredGame, rows: Sequence[EventRow]) -> list[Statement]:
    state, players = game.state, list(game.seated())
    with_a_record = (
        _with_one_seat(players) if state.dice == "server" and not game.imported else set()
    )
    log = Event.objects.filter(game_id=game.id, type__in=_DEEDS).order_by()
    deeds = [*log.values_list("type", "player", "account").distinct()] if with_a_record else []
    deeds += [(row.type, row.player, row.account) for row in rows]
    consented = bool(with_a_record) and _all_agreed(state, players, deeds)
    timed_out = {player for kind, player, _ in deeds if kind == "timed_out"}
    result = (
        *(game.id.hex, time_value(game.times.ended_at), state.dice),
        *(msgspec.json.encode(state.rules).decode(), state.options.advice, game.imported),
        *(game.rated, game.league and game.league.hex, len(players), consented),
    )
    places, resigned = state.places(), set(state.resigned)
    placings = [
        (
            *(game.id.hex, seat, stored.number, _first_account(stored), places[seat]),
            *(state.dealt.get(seat, 0), state.bot_at(seat) or ""),
            consented and _first_account(stored) in with_a_record,
            *(seat in resigned, stored.began_by is not None, stored.number in timed_out),
        )
        for seat, stored in enumerate(players)
    ]
    return insert(_RESULT, [result]) + insert(_PLACING, placings)


def _first_account(player: StoredPlayer) -> int | None:
    return player.began_by or player.account_id


def _with_one_seat(players: Sequence[StoredPlayer]) -> set[int]:
    seats = Counter(account for one in players for account in {one.began_by, one.account_id})
    return {account for account, count in seats.items() if account and count == 1}


def _all_agreed(
    state: State,
    players: Sequence[StoredPlayer],
    deeds: Sequence[tuple[str, int | None, int | None]],
) -> bool:
    """Each seat was ready at the start, belonged to whoever started, or was moved by its holder."""
    starters = {account for kind, _, account in deeds if kind == "started" and account}
    moved = {(player, account) for kind, player, account in deeds if kind == "rolled" and account}
    return all(
        state.is_ready(one.number)
        or _first_account(one) in starters
        or (one.number, _first_account(one)) in moved
        for one in players
    )
