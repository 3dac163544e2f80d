from typing import Any

from games.play import permissions
from games.rules import attack
from games.rules.state import THRESHOLD, State, Turn
from games.rules.turn import legal_moves
from games.rules.values import values_of
from games.store.game import StoredGame

Json = dict[str, Any]


def show_game(game: StoredGame, account_id: int | None, max_seats: int | None = None) -> Json:
    state, options = game.state, game.state.options
    return {
        "id": game.id,
        "code": game.code if game.has_part(account_id) else None,
        "status": state.status,
        "version": game.version,
        "dice": state.dice,
        "created_at": game.created_at,
        "host": game.is_host(account_id),
        "actions": permissions.actions(game, account_id),
        "rematch": game.rematch_id,
        "imported": game.imported,
        "listed": options.listed,
        "max_players": options.max_players,
        "turn_seconds": options.turn_seconds,
        "bot_delay_ms": options.bot_delay_ms,
        "advice": options.advice,
        "rules": values_of(options.rules),
        "player_count": len(state.players),
        "players": _show_players(game, account_id, max_seats),
        "turn": state.turn and _show_turn(game, state.turn),
        "winner": state.winner,
        "fairness": _show_fairness(state),
    }


def _show_players(game: StoredGame, account_id: int | None, max_seats: int | None) -> list[Json]:
    state = game.state
    unknown = (None,) * len(state.players)
    lives, starting_lives = state.lives or unknown, state.starting_lives or unknown
    members = (game.members[player] for player in state.players[:max_seats])
    return [
        {
            "id": member.number,
            "seat": seat,
            "name": member.name,
            "life": lives[seat],
            "starting_life": starting_lives[seat],
            "alive": lives[seat] != 0,
            "wins": game.wins(seat),
            "bot": state.bots.get(member.number),
            "holder": member.holder,
            "mine": account_id is not None and member.account_id == account_id,
        }
        for seat, member in enumerate(members)
    ]


def _show_turn(game: StoredGame, turn: Turn) -> Json:
    state, total, if_stand = game.state, turn.total, None
    if turn.phase == "decide" and total is not None:
        if_stand = {"effect": attack.effect_of(total), "amount": abs(total - THRESHOLD)}
    return {
        "number": turn.number,
        "seat": turn.seat,
        "phase": turn.phase,
        "faces": turn.faces,
        "kept": turn.kept,
        "total": total,
        "hit_face": turn.hit_face,
        "hits": turn.hits,
        "target": turn.target,
        "targets": [] if turn.phase == "bonus" else attack.targets(state, turn.seat),
        "actions": [] if permissions.log_is_full(game) else legal_moves(state, turn),
        "if_stand": if_stand,
        "deadline": turn.deadline,
    }


def _show_fairness(state: State) -> Json | None:
    if state.dice == "table":
        return None
    return {
        "commitment": state.commitment,
        "client_seed": state.client_seed,
        "server_seed": state.server_seed,
    }
