"""Games for a list, which shows only their first seats. A large one isn't loaded whole."""

from collections.abc import Sequence
from uuid import UUID

from games.store import sql
from games.store.game import StoredGame, StoredPlayer
from games.store.load import add_players
from spyn_api.db.sql import Statement, marks, run

SEATS_SHOWN = 8
_OWN_SEATS = 16

_SEATS = f"{sql.PLAYERS} WHERE s.game_id = %s"
_FIRST = f"{_SEATS} AND p.series_id = %s AND p.number IN ({marks(SEATS_SHOWN)})"
_OWN = f"{_SEATS} AND s.account_id = %s LIMIT {_OWN_SEATS}"
_A_RIVAL = f"{_SEATS} AND s.account_id <> %s LIMIT 1"
_WATCHING = f"{sql.WATCHERS} AND game_id = %s AND account_id = %s"


def load_previews(ids: Sequence[UUID], account_id: int | None) -> list[StoredGame]:
    """Each has the players that are shown, and enough others to tell what this account may do."""
    if not ids:
        return []
    (rows,) = run(sql.game_queries(ids)[:1])
    found = {game.id: game for game in map(sql.stored_game, rows)}
    games = [found[game_id] for game_id in ids if game_id in found]
    asked = [(game, statement) for game in games for statement in _player_queries(game, account_id)]
    for (game, _), rows in zip(asked, run([statement for _, statement in asked]), strict=True):
        game.players.update((row[1], StoredPlayer._make(row[1:])) for row in rows)
    if account_id:
        watching = run([(_WATCHING, [game.id.hex, account_id]) for game in games])
        for game, rows in zip(games, watching, strict=True):
            game.watchers = {account: app for _, account, app in rows}
    for game in games:
        add_players(game, game.state.players[:SEATS_SHOWN])  # in case one has just left
        if account_id and _needs_everyone(game, account_id):
            game.players.update(
                (row[1], StoredPlayer._make(row[1:])) for row in run([_all(game)])[0]
            )
    sql.load_aftermath(games)
    return games


def _all(game: StoredGame) -> Statement:
    return sql.game_queries([game.id])[1]


def _player_queries(game: StoredGame, account_id: int | None) -> list[Statement]:
    if len(game.state.players) <= SEATS_SHOWN:
        return [_all(game)]
    first: Statement = _FIRST, [game.id.hex, game.series_id, *game.state.players[:SEATS_SHOWN]]
    if account_id is None:
        return [first]
    texts = [_OWN, _A_RIVAL] if game.is_host(account_id) else [_OWN]
    return [first, *((text, [game.id.hex, account_id]) for text in texts)]


def _needs_everyone(game: StoredGame, account_id: int) -> bool:
    """Whether `start`, `ready`, `resign` or `cancel` may depend on a seat that wasn't loaded."""
    state = game.state
    if len(game.players) >= len(state.players):
        return False
    if game.is_hosts_app(account_id):
        return not state.is_over
    if not game.includes(account_id):
        return False
    if state.status == "waiting":
        return state.options.ready_check
    own = [life for seat, life in enumerate(state.lives) if game.holds(account_id, seat)]
    return state.status == "playing" and len(own) >= _OWN_SEATS and not any(own)
