"""Who may act. Commands enforce these checks, and `actions` offers what passes them."""

from collections.abc import Callable
from typing import Literal

from django.conf import settings

from games.rules import lobby
from games.rules.options import MIN_PLAYERS
from games.rules.refusal import Refusal
from games.store.game import LastMove, StoredGame
from spyn_api.accounts.actor import Actor

Action = Literal["join", "seed", "ready", "start", "resign", "undo", "rematch", "cancel"]
Permit = Callable[[StoredGame, Actor], None]


def anyone(game: StoredGame, actor: Actor) -> None:
    pass


def require_included(game: StoredGame, actor: Actor) -> None:
    if not game.includes(actor.id):
        raise Refusal("not_a_player", "You have no part in this game. Join it by its code first.")


def require_part(game: StoredGame, actor: Actor) -> None:
    """The host, whoever has a seat, and a watcher who may keep score."""
    if not (game.has_part(actor.id) or game.keeps_score(actor.id)):
        require_included(game, actor)
        raise Refusal("not_a_player", "You are watching this game. Take a seat to play in it.")


def require_host(game: StoredGame, actor: Actor) -> None:
    require_part(game, actor)
    if not game.is_host(actor.id):
        raise Refusal("host_only", "Only the host can do this. Ask whoever created the game.")


def require_host_or_its_app(game: StoredGame, actor: Actor) -> None:
    if not game.is_hosts_app(actor.id):
        require_host(game, actor)


def require_starter(game: StoredGame, actor: Actor) -> None:
    if not game.keeps_score(actor.id):
        require_host(game, actor)


def require_host_or_holder(game: StoredGame, actor: Actor, player: int) -> None:
    seat = lobby.seat_of(game.state, player)
    require_part(game, actor)
    if not (game.is_host(actor.id) or game.holds(actor.id, seat)):
        raise not_yours()


def require_open_to(game: StoredGame, actor: Actor) -> None:
    """Anyone may know a game's id, so it opens only a listed game."""
    if not _is_open_to(game, actor.id):
        raise Refusal("not_listed", "This game is not listed. Ask its host for the code.")


def require_may_undo(game: StoredGame, actor: Actor, move: LastMove | None) -> None:
    if move and not _may_undo(game, actor.id, move):
        raise Refusal("not_your_move", "Someone else made that move. Ask them or the host.")


def may_move(game: StoredGame, account_id: int, seat: int) -> bool:
    return game.holds(account_id, seat) or game.keeps_score(account_id)


def may_resign(game: StoredGame, account_id: int, seat: int) -> bool:
    return game.holds(account_id, seat) or (game.state.dice == "table" and game.is_host(account_id))


def others_are_playing(game: StoredGame) -> bool:
    """In online play, a host who is losing can't wipe the game out."""
    if game.state.status != "playing" or game.state.dice == "table":
        return False
    return others_sit(game, game.host_id)


def only_its_users_sit(game: StoredGame, app_id: int) -> bool:
    return all(player.app_id == app_id for player in game.seated() if player.account_id)


def others_sit(game: StoredGame, account_id: int | None) -> bool:
    return any(player.account_id not in (None, account_id) for player in game.seated())


def waits_for_others(game: StoredGame, account_id: int) -> bool:
    """Whether the ready check keeps this account from starting."""
    others = (one for one in game.seated() if one.account_id not in (None, account_id))
    return game.state.options.ready_check and any(
        one.number not in game.state.ready for one in others
    )


def log_is_full(game: StoredGame) -> bool:
    return bool(
        game.version >= settings.SPYN_MAX_EVENTS or game.log_bytes >= settings.SPYN_MAX_LOG_BYTES
    )


def actions(game: StoredGame, account_id: int | None) -> list[Action]:
    """What this caller may do now, besides the moves of the turn."""
    if account_id is None:
        return []
    state, host = game.state, game.is_host(account_id)
    scorer = game.keeps_score(account_id)
    part, waiting = scorer or game.has_part(account_id), state.status == "waiting"
    living = (seat for seat, life in enumerate(state.lives) if life)
    unready = (one for one in game.held_by(account_id) if one.number not in state.ready)
    allowed: dict[Action, bool] = {
        "join": waiting and _can_take_a_seat(game, account_id),
        "seed": waiting and part and state.dice == "server" and account_id not in game.seeded_by,
        "ready": waiting and state.options.ready_check and any(unready),
        "start": waiting and (host or scorer) and _can_start(game, account_id),
        "resign": state.status == "playing"
        and any(may_resign(game, account_id, s) for s in living),
        "undo": part and _may_undo(game, account_id, game.last_move) and _can_reopen(game),
        "rematch": part and state.status == "finished",
        "cancel": not state.is_over and _may_cancel(game, account_id),
    }
    offered = [action for action, may in allowed.items() if may]
    if game.locked:
        return [action for action in offered if action == "rematch"]
    if log_is_full(game):
        return [action for action in offered if action in ("resign", "cancel")]
    return offered


def _may_cancel(game: StoredGame, account_id: int) -> bool:
    if game.is_hosts_app(account_id):
        return only_its_users_sit(game, account_id)
    return game.is_host(account_id) and not others_are_playing(game)


def _can_start(game: StoredGame, account_id: int) -> bool:
    return len(game.state.players) >= MIN_PLAYERS and not waits_for_others(game, account_id)


def _can_take_a_seat(game: StoredGame, account_id: int) -> bool:
    full = lobby.is_full(game.state) or len(game.state.players) >= settings.SPYN_MAX_PLAYERS
    can_sit = not (full or game.is_match) and _is_open_to(game, account_id)
    return can_sit and not game.is_seated(account_id)


def _is_open_to(game: StoredGame, account_id: int) -> bool:
    return game.state.options.listed or game.includes(account_id)


def _may_undo(game: StoredGame, account_id: int, move: LastMove | None) -> bool:
    return move is not None and (move.account_id == account_id or game.keeps_score(account_id))


def _can_reopen(game: StoredGame) -> bool:
    return game.state.status != "cancelled" and game.rematch_id is None


def not_yours() -> Refusal:
    return Refusal(
        "not_your_player", "That player is held by someone else. Act for one marked as mine."
    )


def log_full() -> Refusal:
    return Refusal("log_full", "This game's log is at its limit. Resign or cancel it.")


def result_locked() -> Refusal:
    return Refusal("result_locked", "This game's round is closed. Ask the organiser to reopen it.")
