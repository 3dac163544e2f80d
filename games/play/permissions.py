"""Who may act. The write path enforces these checks, and `actions` offers what passes them."""

from collections.abc import Callable

from django.conf import settings

from games.rules import lobby
from games.rules.options import MIN_PLAYERS
from games.rules.refusal import Refusal
from games.store.game import StoredGame

Permit = Callable[[StoredGame, int], None]


def require_part(game: StoredGame, account_id: int) -> None:
    if not game.has_part(account_id):
        raise Refusal("not_a_player", "You have no part in this game. Join it by its code first.")


def require_host(game: StoredGame, account_id: int) -> None:
    require_part(game, account_id)
    if not game.is_host(account_id):
        raise Refusal("host_only", "Only the host can do this. Ask whoever created the game.")


def require_host_or_holder(game: StoredGame, account_id: int, player: int) -> None:
    seat = lobby.seat_of(game.state, player)
    require_part(game, account_id)
    if not (game.is_host(account_id) or game.holds(account_id, seat)):
        raise _not_yours()


def require_seat(game: StoredGame, account_id: int, seat: object) -> None:
    """What isn't a seat of this game passes here, to be refused for that."""
    require_part(game, account_id)
    is_number = isinstance(seat, int | float) and not isinstance(seat, bool)
    if is_number and seat in range(len(game.state.players)):
        assert isinstance(seat, int | float)
        if not game.acts_for(account_id, int(seat)):
            raise _not_yours()


def require_open_to(game: StoredGame, account_id: int) -> None:
    """Anyone may know a game's id, so it opens only a listed game."""
    if not _is_open_to(game, account_id):
        raise Refusal("not_listed", "This game is not listed. Ask its host for the code.")


def require_last_mover(game: StoredGame, account_id: int) -> None:
    require_part(game, account_id)
    if game.last_move and not _may_undo(game, account_id):
        raise Refusal("not_your_move", "Someone else made the last move. Ask them or the host.")


def others_are_playing(game: StoredGame) -> bool:
    """In online play, a host who is losing can't wipe the game out."""
    if game.state.status != "playing" or game.state.dice == "table":
        return False
    holders = (game.members[player].account_id for player in game.state.players)
    return any(holder not in (None, game.host_id) for holder in holders)


def log_is_full(game: StoredGame) -> bool:
    return bool(
        game.version >= settings.SPYN_MAX_EVENTS or game.log_bytes >= settings.SPYN_MAX_LOG_BYTES
    )


def actions(game: StoredGame, account_id: int | None) -> list[str]:
    """What this caller may do now, besides the moves of the turn."""
    if account_id is None:
        return []
    state, host, part = game.state, game.is_host(account_id), game.has_part(account_id)
    waiting = state.status == "waiting"
    living = (seat for seat, life in enumerate(state.lives) if life)
    allowed = {
        "join": waiting and _can_take_a_seat(game, account_id),
        "seed": waiting and part and state.dice == "server" and account_id not in game.seeded_by,
        "start": waiting and host and len(state.players) >= MIN_PLAYERS,
        "resign": state.status == "playing" and any(game.acts_for(account_id, s) for s in living),
        "undo": part and _may_undo(game, account_id) and _can_reopen(game),
        "rematch": part and state.status == "finished",
        "cancel": host and not state.is_over and not others_are_playing(game),
    }
    offered = ("resign", "cancel") if log_is_full(game) else allowed
    return [action for action in offered if allowed[action]]


def _can_take_a_seat(game: StoredGame, account_id: int) -> bool:
    full = lobby.is_full(game.state) or len(game.state.players) >= settings.SPYN_MAX_PLAYERS
    return not full and _is_open_to(game, account_id) and not game.is_seated(account_id)


def _is_open_to(game: StoredGame, account_id: int) -> bool:
    return game.state.options.listed or game.has_part(account_id)


def _may_undo(game: StoredGame, account_id: int) -> bool:
    move = game.last_move
    return move is not None and (game.is_host(account_id) or move.account_id == account_id)


def _can_reopen(game: StoredGame) -> bool:
    return game.state.status != "cancelled" and game.rematch_id is None


def _not_yours() -> Refusal:
    return Refusal(
        "not_your_player", "That player is held by someone else. Act for one marked as mine."
    )
