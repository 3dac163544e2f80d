"""Taking a deleted account out of every game. Its places stay in the results.

Each step finds what is left to do, in short transactions, so an interrupted run can start again.
"""

from datetime import datetime
from typing import get_args

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, When

from games.models import FormerName, Game, Participation, Player, Seat
from games.moderation import departures, names
from games.moderation.batches import batch, change_each, newest_first
from games.play.change import Change
from games.play.names import retitle
from games.play.seats import newcomer
from games.rules.options import BotLevel
from games.store.load import load_games
from spyn_api.accounts.actor import SERVER, Actor
from spyn_api.accounts.models import Account, BarredName

_DEFAULT_NAMES = [newcomer(bot=level).name for level in get_args(BotLevel)]


def erase_from_games(account_id: int) -> None:
    deleted_at = Account.objects.get(pk=account_id).deleted_at
    departures.leave_open_games(account_id, Actor(account_id, moderating=True), banned=False)
    # Before the names, since a request under way could give one while the account has a part.
    _give_up_parts(account_id)
    _erase_names(account_id, deleted_at)
    _erase_titles(account_id)
    _forget_refs(account_id)
    with batch():
        BarredName.objects.filter(account=account_id).delete()
        FormerName.objects.filter(named_by=account_id).delete()


def _give_up_parts(account_id: int) -> None:
    parts = Participation.objects.filter(account=account_id)
    while game_id := parts.values_list("game", flat=True).first():
        with batch():
            # It takes the game's lock, whoever the host is.
            others = Case(When(~Q(host=account_id), then=F("host")))
            Game.objects.filter(pk=game_id).update(host=others)
            seats = Seat.objects.filter(game=game_id, account=account_id)
            # The result is yet to be written, and the others' records depend on who began.
            in_play = seats.filter(game__dice="server", game__status="playing", began_by=None)
            in_play.update(began_by=account_id)
            seats.update(account=None)
            parts.filter(game=game_id).delete()


def _erase_names(account_id: int, deleted_at: datetime | None) -> None:
    held, chosen = Q(account=account_id), Q(named_by=account_id)
    held_by_others = Seat.objects.filter(player=OuterRef("pk"), account__isnull=False)
    lock = held & ~Q(Exists(held_by_others))
    rows = Player.objects.values_list("series", flat=True).distinct()
    for series_id in sorted({*rows.filter(held), *rows.filter(chosen)}):
        players = Player.objects.filter(series=series_id)
        erased = _names_that_go(players, series_id, account_id)
        names.overwrite(erased, lock=lock, resumable_since=deleted_at)
        with batch():
            players.filter(held).update(account=None)
            players.filter(chosen).update(named_by=None)


def _names_that_go(players: QuerySet[Player], series_id: int, account_id: int) -> QuerySet[Player]:
    """Those that the account chose, and those that it went by, unless they are another's own."""
    anothers_own = Seat.objects.filter(player=OuterRef("pk"), account=OuterRef("named_by"))
    went_by = Q(account=account_id) & ~Q(Exists(anothers_own))
    in_leagues = Game.objects.filter(series=series_id, league__isnull=False)
    chosen = Q(named_by=account_id) & ~Q(holder=None, name__in=_DEFAULT_NAMES)
    for game in load_games(newest_first(in_leagues)):
        if game.table and game.table.round:  # the league sees to its members' names
            return players.filter(went_by | chosen).exclude(number__in=game.table.owners)
        if game.table:  # an organiser types members' names, and holds their open seats
            members = game.state.open if departures.is_league_table(game) else ()
            return players.filter(went_by).exclude(number__in=members)
    return players.filter(went_by | chosen)


def _erase_titles(account_id: int) -> None:
    titled = Game.objects.filter(titled_by=account_id)

    def step(change: Change) -> None:
        if titled.filter(pk=change.game.id).exists():  # a new host may have changed it
            retitle(change, None)

    change_each(lambda: newest_first(titled), SERVER, step)


def _forget_refs(account_id: int) -> None:
    """An app still finds the games of a user that it has deleted."""
    created = Game.objects.filter(ref__isnull=False, creator=account_id)
    apps_ref = Case(When(creator_app__isnull=False, then=F("ref")))
    while ids := newest_first(created):
        for game_id in ids:
            with batch():
                created.filter(pk=game_id).update(creator=None, ref=apps_ref)
