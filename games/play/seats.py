"""Coming into a game and leaving it: joining, watching, and a player's seat and name."""

from django.conf import settings

from games.play import blocks, hooks, hosting, names, permissions, seating, standing
from games.play.change import Change
from games.play.command import command
from games.play.hooks import Newcomer
from games.play.lobby import add_seed, check_seed
from games.rules import commands as c
from games.rules.engine import check_not_over, check_possible, check_waiting
from games.rules.lobby import seat_of
from games.rules.options import BotLevel
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from games.store.load import add_players


def newcomer(name: str | None = None, bot: BotLevel | None = None, open: bool = False) -> Newcomer:
    return Newcomer(name or f"Bot ({bot})", open=open, bot=bot)


@command(permissions.anyone)
def join(
    change: Change,
    has_code: bool = True,
    name: str | None = None,
    player: int | None = None,
    watch: bool = False,
    client_seed: str | None = None,
) -> None:
    """Takes a new seat, or the open seat of `player`, or with `watch` none."""
    game, actor = change.game, change.actor
    is_invited = any(take_up(game, actor.id) for take_up in hooks.invitations)
    if not (has_code or is_invited):
        permissions.require_open_to(game, actor)
    check_seed(game.state, client_seed)
    if watch:
        _watch(change)
        return
    if player is None:
        _take_new_seat(change, name)
    else:
        _take_over(change, player, name)
    game.watchers.pop(actor.id, None)
    add_seed(change, client_seed)


def _watch(change: Change) -> None:
    game, actor = change.game, change.actor
    if game.includes(actor.id):
        return
    blocks.check_welcome(game.host_id, actor.id)
    standing.check(actor.id)
    if len(game.watchers) >= settings.SPYN_MAX_PLAYERS:
        raise Refusal("game_full", "No more accounts can watch this game. Follow it by its id.")
    game.watchers[actor.id] = actor.app_id


def _take_new_seat(change: Change, name: str | None) -> None:
    """Without a name, an account that has a seat gets no second one."""
    game, actor = change.game, change.actor
    wants_one = name is not None or not game.is_seated(actor.id)
    if wants_one:
        blocks.check_welcome(game.host_id, actor.id)
    check_not_over(game.state)
    if game.state.status == "playing":
        raise Refusal("already_started", "This game has started. Watch it, and join its rematch.")
    if wants_one:
        _check_not_a_match(change)
        seating.seat_newcomers(change, [Newcomer(name or actor.name, ready=True)])


def _take_over(change: Change, player: int, name: str | None) -> None:
    game, actor = change.game, change.actor
    is_own = game.holds(actor.id, seat_of(game.state, player))
    if player in game.state.open or not is_own:
        blocks.check_welcome(game.host_id, actor.id)
        seating.transfer(change, player, actor.id)
        if game.league:
            taker = Newcomer(game.players[player].name, actor.id)
            hooks.the_leagues().seat(actor, game, player, taker)
    names.rename_on_request(change, player, name)


def _check_not_a_match(change: Change) -> None:
    if change.game.is_match:
        raise Refusal("seats_fixed", "The seats of a match stay with those who were matched.")


@command(permissions.require_host)
def add_player(
    change: Change, name: str | None = None, bot: BotLevel | None = None, open: bool = False
) -> None:
    check_possible(change.game.state, c.Join(0, bot, open=open))
    seating.seat_newcomers(change, [newcomer(name, bot, open)])


@command(permissions.require_host)
def seat_again(change: Change, player: int) -> None:
    game = change.game
    _check_is_a_table(game)
    if game.league:
        raise Refusal("seats_fixed", "A league's game seats its members. Add one by name.")
    add_players(game, [player])
    if player not in game.players:
        raise Refusal(
            "player_not_found",
            "Nobody of this series has the id %(player)s. Take the id from an earlier round.",
            field="player",
            player=player,
        )
    check_waiting(game.state)
    if player not in game.state.players:
        seating.seat_again(change, player)


@command(permissions.anyone)
def release(change: Change, player: int) -> None:
    game = change.game
    permissions.require_host_or_holder(game, change.actor, player)
    _check_is_a_table(game)
    holder = game.players[player]
    seating.give_to_host(change, player)
    if holder.account_id and not game.has_part(holder.account_id):
        has_room = len(game.watchers) < settings.SPYN_MAX_PLAYERS
        if has_room and not blocks.has_blocked(game.host_id, holder.account_id):
            game.watchers[holder.account_id] = holder.app_id


def _check_is_a_table(game: StoredGame) -> None:
    if game.state.dice != "table":
        raise Refusal("table_dice_only", "Only at a table does the host hold seats for others.")


@command(permissions.anyone)
def update_player(
    change: Change,
    player: int,
    name: str | None = None,
    seat: int | None = None,
    open: bool | None = None,
    life: int | None = None,
) -> None:
    game, actor = change.game, change.actor
    only_life = life and (name, seat, open) == (None, None, None)
    if not (only_life and game.keeps_score(actor.id)):
        permissions.require_host_or_holder(game, actor, player)
    if seat is not None:
        permissions.require_host(game, actor)
    if open is not None and not game.holds(actor.id, seat_of(game.state, player)):
        raise permissions.not_yours()
    names.rename_on_request(change, player, name)
    if open is not None:
        _check_not_a_match(change)
        change.apply(c.OpenSeat(player, open))
    if seat is not None:
        change.apply(c.MoveSeat(player, seat))
    if life:
        change.apply(c.EnterLife(player, life))


@command(permissions.anyone)
def remove_player(change: Change, player: int) -> None:
    permissions.require_host_or_holder(change.game, change.actor, player)
    if change.game.is_round_table and not change.game.is_host(change.actor.id):
        check_waiting(change.game.state)
        seating.release(change, player)
    else:
        seating.vacate(change, [player])


@command(permissions.require_included)
def leave(change: Change) -> None:
    game, actor = change.game, change.actor
    game.watchers.pop(actor.id, None)
    if not game.has_part(actor.id):
        return
    if game.is_round_table and game.state.status in ("waiting", "playing"):
        seating.release_all(change, actor.id)
        return
    if game.state.status == "playing":
        raise Refusal("wrong_phase", "The game has started. Resign, or open your seat for another.")
    check_waiting(game.state)
    seating.vacate(change, (player.number for player in game.held_by(actor.id)))
    if game.is_host(actor.id) and not hosting.pass_on(change):
        change.apply(c.Cancel())
