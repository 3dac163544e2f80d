"""What becomes of the games that an account is in the middle of, when it is banned or deleted."""

from dataclasses import dataclass
from uuid import UUID

from games.models import Participation
from games.moderation.batches import change_each
from games.moderation.models import Action
from games.play import hosting, seating
from games.play.change import Change
from games.rules import commands as c
from games.store.game import StoredGame
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account


@dataclass(frozen=True)
class Departure:
    """What an account's going does to one game that is not over."""

    seats: list[int]  # freed while the game waits, resigned in play
    cancels: bool
    new_host: int | None


def open_games_of(account_id: int) -> list[UUID]:
    """Those that it hosts or sits in, oldest first."""
    rows = Participation.objects.filter(account=account_id, ended_at=None, watching=False)
    return list(rows.order_by("created_at").values_list("game", flat=True))


def is_league_table(game: StoredGame) -> bool:
    """Its open seats are the members', whoever holds them, and it can be played with no host."""
    return game.is_run_by_league or (bool(game.league) and game.state.options.scorers == "anyone")


def plan(game: StoredGame, account_id: int) -> Departure | None:
    state, is_host = game.state, game.is_host(account_id)
    if state.is_over or game.is_run_by_league:
        return None
    in_it = [seat for seat in range(len(state.players)) if not state.lives or state.lives[seat]]
    kept = state.open if is_league_table(game) else ()
    seats = [s for s in in_it if game.holds(account_id, s) and state.players[s] not in kept]
    player = hosting.heir(game) if is_host else None
    heir = player.account_id if player else None
    # Resigning all the living seats would make the last of them the winner.
    nobody_left = state.status == "playing" and seats == in_it
    # Bots play on alone, but nobody could start a game, or keep a table's score.
    needs_host = (state.status == "waiting" or state.dice == "table") and not is_league_table(game)
    if nobody_left or (needs_host and is_host and heir is None):
        return Departure([], cancels=True, new_host=None)
    return Departure(seats, cancels=False, new_host=heir) if seats or heir else None


def after_ban(account_id: int) -> None:
    account = Account.objects.get(pk=account_id)
    bans = Action.objects.filter(account=account, kind=Action.Kind.BAN).order_by("-id")
    by = bans.values_list("moderator", flat=True).first() if account.is_banned else account.app_id
    leave_open_games(account_id, Actor(by or 0, moderating=True), banned=True)


def leave_open_games(account_id: int, actor: Actor, *, banned: bool) -> None:
    change_each(
        lambda: open_games_of(account_id), actor, lambda change: _depart(change, account_id, banned)
    )


def _depart(change: Change, account_id: int, banned: bool) -> None:
    game = change.game
    # A member's seat outlasts its holder. Only a ban from online play resigns it.
    if game.is_round_table and not (game.state.is_over or (banned and game.is_match)):
        seating.release_all(change, account_id)
        return
    if (departure := plan(game, account_id)) is None:
        return
    state = change.game.state
    if departure.new_host:
        hosting.pass_on(change)
    if departure.cancels:
        change.apply(c.Cancel("moderator" if banned else "host"))
    elif state.status == "waiting":
        seating.vacate(change, (state.players[seat] for seat in departure.seats))
    else:
        # The seat in turn goes last, so that the turn doesn't pass through the account's others.
        in_turn = state.turn and state.turn.seat
        for seat in sorted(departure.seats, key=lambda seat: seat == in_turn):
            change.apply(c.Resign(seat, "moderator" if banned else "player"))
