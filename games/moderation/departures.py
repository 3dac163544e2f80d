"""What becomes of an account's games when it is banned or deleted."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.models import BarredName, Game, Player, Seat
from games.moderation import names
from games.moderation.locking import lock_games
from games.play.change import Change
from games.play.seats import accounts_in_good_standing
from games.rules import commands as c
from games.store.game import StoredGame
from spyn_api.db.transaction import write_transaction


@dataclass(frozen=True)
class Departure:
    """What an account's going does to one game that is not over."""

    seats: list[int]  # freed while the game waits, resigned in play
    cancels: bool
    new_host: int | None


def open_games_of(account_id: int) -> list[QuerySet[Game]]:
    # One indexed query for each reason; joined by OR they would scan the table.
    games = Game.objects.filter(status__in=["waiting", "playing"])
    seats = Seat.objects.filter(player__account=account_id)
    return [games.filter(host=account_id), games.filter(id__in=seats.values("game"))]


def plan(game: StoredGame, account_id: int) -> Departure | None:
    state = game.state
    if state.is_over:
        return None
    in_it = [seat for seat in range(len(state.players)) if not state.lives or state.lives[seat]]
    seats = [seat for seat in in_it if game.holds(account_id, seat)]
    if not (seats or game.is_host(account_id)):
        return None
    heir = _heir(game, account_id) if game.is_host(account_id) else None
    # Resigning all the living seats would make the last of them the winner.
    nobody_left = state.status == "playing" and seats == in_it
    # Bots play on alone, but nobody could start a game, or keep a table's score.
    needs_host = state.status == "waiting" or state.dice == "table"
    if nobody_left or (needs_host and game.is_host(account_id) and heir is None):
        return Departure([], cancels=True, new_host=None)
    return Departure(seats, cancels=False, new_host=heir)


def _heir(game: StoredGame, account_id: int) -> int | None:
    """The first other account at the table that can still play."""
    holders = (game.members[player].account_id for player in game.state.players)
    others = accounts_in_good_standing(game) - {account_id}
    return next((holder for holder in holders if holder in others), None)


def depart(game: StoredGame, account_id: int, *, banned: bool) -> None:
    if (departure := plan(game, account_id)) is None:
        return
    if departure.new_host:
        game.host_id = departure.new_host
        Game.objects.filter(pk=game.id).update(host=departure.new_host)
    commands: list[c.Command]
    if departure.cancels:
        commands = [c.Cancel("moderator" if banned else "host")]
    elif game.state.status == "waiting":
        commands = [c.Leave(game.state.players[seat]) for seat in departure.seats]
    else:
        # The seat in turn goes last, so that the turn doesn't pass through the account's others.
        in_turn = game.state.turn and game.state.turn.seat
        seats = sorted(departure.seats, key=lambda seat: seat == in_turn)
        commands = [c.Resign(seat, "moderator" if banned else "player") for seat in seats]
    change = Change(game, moderated=True)
    for command in commands:
        change.apply(command)
    change.save()


def erase_from_games(account_id: int) -> None:
    held = Player.objects.filter(account=account_id)
    with write_transaction():
        games = lock_games([names.games_of(held), Game.objects.filter(host=account_id)], account_id)
        names.overwrite(held, games)
        for game in games:
            depart(game, account_id, banned=False)
        held.update(account=None)
        Game.objects.filter(host=account_id).update(host=None)
        BarredName.objects.filter(account=account_id).delete()
