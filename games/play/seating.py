"""Putting accounts in seats. The commands that use this have checked who may."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.conf import settings

from games.models import Player, Seat, Series
from games.play import hooks, standing
from games.play.change import Change
from games.play.hooks import Newcomer
from games.rules import commands as c
from games.rules.lobby import seat_of
from games.rules.refusal import Refusal
from games.store import sql
from games.store.game import StoredGame, StoredPlayer
from spyn_api.accounts.models import Account, check_names


def seat_newcomers(change: Change, newcomers: Sequence[Newcomer]) -> None:
    """In seats that the actor holds, under names that the actor chose."""
    game, actor = change.game, change.actor
    check_names(actor.id, (newcomer.name for newcomer in newcomers))
    last_number, holder = _numbering(game, actor.id)
    players = []
    for number, newcomer in enumerate(newcomers, last_number + 1):
        change.apply(c.Join(number, newcomer.bot, newcomer.ready, newcomer.open))
        if game.league:
            held = replace(newcomer, account_id=None if newcomer.bot else actor.id)
            hooks.the_leagues().seat(actor, game, number, held)
        player = Player(
            series_id=game.series_id, number=number, name=newcomer.name, named_by_id=actor.id
        )
        if not newcomer.bot:
            player.account_id, player.holder = actor.id, holder
        players.append(player)
    _check_limits(game)
    add_players([game], players)


def add_players(games: Sequence[StoredGame], players: Sequence[Player]) -> None:
    """Each to the game of its series."""
    accounts = standing.check_all({player.account_id for player in players if player.account_id})
    by_series = {game.series_id: game for game in games}
    for row in Player.objects.bulk_create(players):
        stored = StoredPlayer(row.number, row.name, None, row.holder, row.pk)
        by_series[row.series_id].players[row.number] = (
            _held_by(stored, accounts[row.account_id]) if row.account_id else stored
        )


def transfer(change: Change, player: int, account_id: int) -> None:
    """Gives an open seat to an account, in this game and its rematches."""
    change.apply(c.TakeSeat(player))
    _set_holder(change.game, player, standing.check(account_id))


def seat_again(change: Change, player: int) -> None:
    """Someone of the series who left, in an open seat that the actor holds."""
    change.apply(c.Join(player, open=True))
    _check_limits(change.game)
    _set_holder(change.game, player, standing.check(change.actor.id))


def give_to_host(change: Change, player: int) -> None:
    """Opens a seat at a table, and has the host hold it."""
    game = change.game
    if player in game.state.open and not game.holds(game.host_id, seat_of(game.state, player)):
        change.apply(c.OpenSeat(player, False))  # without an event, nobody would hear of it
    if game.is_round_table:
        release(change, player)
        return
    change.apply(c.OpenSeat(player))
    hosted = game.host_id in standing.accounts_of(game, lock=True)
    _set_holder(game, player, standing.check(game.host_id) if game.host_id and hosted else None)


def release(change: Change, player: int) -> None:
    """At a round's table, takes a seat from its holder. It keeps its member's name and life."""
    game = change.game
    assert game.table
    change.apply(c.OpenSeat(player))
    if game.is_match:  # it stays closed to all but its member, and the events tell the watchers
        change.apply(c.OpenSeat(player, False))
    _set_holder(game, player, None)
    game.sit_at(game.table)


def release_all(change: Change, account_id: int) -> None:
    game = change.game
    for player in [one for one in game.seated() if game.stored_account(one) == account_id]:
        release(change, player.number)


def _set_holder(game: StoredGame, player: int, account: Account | None) -> None:
    stored, account_id = game.players[player], account.pk if account else None
    _, holder = _numbering(game, account_id or game.host_id or 0)
    began_by = stored.began_by
    if game.state.dice == "server" and game.state.lives and account_id != stored.account_id:
        began_by = began_by or stored.account_id
    game.players[player] = _held_by(stored._replace(holder=holder, began_by=began_by), account)
    if game.table:
        game.table.vacant.discard(player)
    series = Series.objects.filter(pk=game.series_id, last_holder__lt=stored.holder or 0)
    series.update(last_holder=stored.holder)
    # A name that was locked against its holder is free again for the next.
    unlocked = {} if account_id in (None, stored.account_id) else {"name_locked": False}
    Player.objects.filter(pk=stored.row_id).update(account=account, holder=holder, **unlocked)
    seat = Seat.objects.filter(game_id=game.id, player_id=stored.row_id)
    seat.update(account=account, holder=holder, began_by=began_by)


def vacate(change: Change, players: Iterable[int]) -> None:
    for player in list(players):
        change.apply(c.Leave(player))
    if change.game.is_match and not change.game.league:  # a quick match needs all of its players
        change.apply(c.Cancel("no_show"))


def _held_by(player: StoredPlayer, account: Account | None) -> StoredPlayer:
    if account is None:
        return player.held_by(None, None, None, None)
    return player.held_by(account.pk, account.app_id, account.ref, account.public)


def _numbering(game: StoredGame, account_id: int) -> tuple[int, int]:
    """The series' last player number, and this account's holder number in it."""
    if not game.version:
        return 0, 1
    last_player, last_holder, own = sql.numbers_taken(game.series_id, account_id)
    seated = next((player.holder for player in game.held_by(account_id)), None)
    return last_player, seated or own or last_holder + 1


def _check_limits(game: StoredGame) -> None:
    if len(game.state.players) > settings.SPYN_MAX_PLAYERS:
        raise Refusal(
            "game_full",
            "A game takes %(limit)s players at most. Create another.",
            limit=settings.SPYN_MAX_PLAYERS,
        )
    if len(game.state.bots) > settings.SPYN_MAX_BOTS:
        raise Refusal(
            "too_many_bots",
            "A game takes %(limit)s bots at most. Remove one first.",
            limit=settings.SPYN_MAX_BOTS,
        )
