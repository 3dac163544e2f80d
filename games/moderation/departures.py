"""What becomes of an account's games when it is banned or deleted."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.models import BarredName, Game, Participation, Player, Seat
from games.moderation import names
from games.moderation.locking import lock_games
from games.play import hosting, seating
from games.play.change import Change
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
    seats = Seat.objects.filter(account=account_id)
    return [games.filter(host=account_id), games.filter(id__in=seats.values("game"))]


def plan(game: StoredGame, account_id: int) -> Departure | None:
    state = game.state
    if state.is_over:
        return None
    in_it = [seat for seat in range(len(state.players)) if not state.lives or state.lives[seat]]
    seats = [seat for seat in in_it if game.holds(account_id, seat)]
    if not (seats or game.is_host(account_id)):
        return None
    member = hosting.heir(game) if game.is_host(account_id) else None
    heir = member.account_id if member else None
    # Resigning all the living seats would make the last of them the winner.
    nobody_left = state.status == "playing" and seats == in_it
    # Bots play on alone, but nobody could start a game, or keep a table's score.
    needs_host = state.status == "waiting" or state.dice == "table"
    if nobody_left or (needs_host and game.is_host(account_id) and heir is None):
        return Departure([], cancels=True, new_host=None)
    return Departure(seats, cancels=False, new_host=heir)


def depart(game: StoredGame, account_id: int, *, banned: bool) -> None:
    if (departure := plan(game, account_id)) is None:
        return
    change, state = Change(game, forced=True), game.state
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
    change.save()


def erase_from_games(account_id: int) -> None:
    held = Player.objects.filter(account=account_id)
    with write_transaction():
        games = lock_games([names.games_of(held), Game.objects.filter(host=account_id)], account_id)
        names.overwrite(held, games)
        for game in games:
            depart(game, account_id, banned=False)
        held.update(account=None)
        Seat.objects.filter(account=account_id).update(account=None)
        Participation.objects.filter(account=account_id).delete()
        Game.objects.filter(host=account_id).update(host=None)
        BarredName.objects.filter(account=account_id).delete()
