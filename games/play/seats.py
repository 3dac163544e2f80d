"""Players arriving, and what they are called."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db.models import Max, Q

from games.models import BarredName, Game, Player
from games.play import permissions
from games.play.change import Change
from games.rules import commands as c
from games.rules.engine import check_not_over
from games.rules.options import BotLevel
from games.rules.refusal import Refusal
from games.store.game import Member, StoredGame
from games.store.load import load_game
from spyn_api.db.folding import fold, named


@dataclass(frozen=True)
class Newcomer:
    name: str
    bot: BotLevel | None = None


def join(change: Change, account_id: int, account_name: str, name: str | None) -> None:
    """Without a name, an account that has a seat gets no second one."""
    check_not_over(change.game.state)
    if change.game.state.status == "playing":
        raise Refusal("already_started", "This game has started. Watch it, and join its rematch.")
    if name is not None or not change.game.is_seated(account_id):
        seat_newcomers(change, account_id, [Newcomer(name or account_name)])


def seat_newcomers(change: Change, account_id: int, newcomers: Sequence[Newcomer]) -> None:
    game = change.game
    check_names(account_id, (newcomer.name for newcomer in newcomers))
    last_number, holder = _numbering(game, account_id)
    players = []
    for number, newcomer in enumerate(newcomers, last_number + 1):
        change.apply(c.Join(number, newcomer.bot))
        held = {} if newcomer.bot else {"account_id": account_id, "holder": holder}
        players.append(Player(series_id=game.series_id, number=number, name=newcomer.name, **held))
    _check_limits(game)
    add_players(game, players)


def add_players(game: StoredGame, players: Sequence[Player]) -> None:
    for account_id in {player.account_id for player in players if player.account_id}:
        check_standing(account_id)
    for row in Player.objects.bulk_create(players):
        game.members[row.number] = Member(row.number, row.name, row.account_id, row.holder, row.pk)


def check_standing(account_id: int) -> None:
    """Waits for a ban or a deletion that is under way, which would otherwise miss this seat."""
    account = get_user_model().objects.select_for_update(no_key=True).get(pk=account_id)
    account.check_standing()


def check_names(account_id: int | None, names: Iterable[str]) -> None:
    barred = BarredName.objects.filter(account=account_id).values_list("folded_name", flat=True)
    if barred and not {*barred}.isdisjoint(map(fold, names)):
        raise Refusal("name_locked", "A moderator replaced this name. Choose another.")


def _numbering(game: StoredGame, account_id: int) -> tuple[int, int]:
    """The series' last player number, and this account's holder number in it."""
    if not game.version:
        return 0, 1
    found = Player.objects.filter(series_id=game.series_id).aggregate(
        last_number=Max("number", default=0),
        last_holder=Max("holder", default=0),
        own_holder=Max("holder", filter=Q(account_id=account_id)),
    )
    return found["last_number"], found["own_holder"] or found["last_holder"] + 1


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


def accounts_in_good_standing(game: StoredGame, *, lock: bool = False) -> set[int]:
    """The accounts in this game, its host included, that are neither banned nor deleted.

    With `lock`, it waits for a ban under way, and a later one waits for this transaction.
    """
    held = {game.host_id, *(game.members[player].account_id for player in game.state.players)}
    accounts = get_user_model().objects.filter(pk__in=held - {None}).order_by("pk")
    if lock:
        accounts = accounts.select_for_update(no_key=True)
    return {account.pk for account in accounts if account.is_active}


def rename(change: Change, player: int, name: str) -> None:
    """The name is the player's, so it changes in every round of the series."""
    member = change.game.members[player]
    if name == member.name:
        return
    check_names(change.account_id, [name])
    if change.game.rematch_id:
        _rename_in_latest_round(change, player)
    if not Player.objects.filter(pk=member.row_id, name_locked=False).update(**named(name)):
        raise Refusal("name_locked", "This name was replaced or erased, and stays as it is.")
    change.game.members[player] = member._replace(name=name)
    change.apply(c.Rename(player))


def _rename_in_latest_round(earlier: Change, player: int) -> None:
    """That is where people are looking, and its host may be another."""
    rounds = Game.objects.filter(series_id=earlier.game.series_id).exclude(status="cancelled")
    latest = load_game(rounds.values_list("id", flat=True).latest("created_at"), lock=True)
    if earlier.account_id and latest.id != earlier.game.id and player in latest.state.players:
        permissions.require_host_or_holder(latest, earlier.account_id, player)
        change = Change(latest, earlier.account_id)
        change.apply(c.Rename(player))
        change.save()
