"""What a game reads from its league each time it is loaded: who runs it, and whose seats it has."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from games.leagues.models import Member, Sitting
from games.models import Game
from games.store.game import LeagueTable, Organiser, SeatOwner, StoredGame
from spyn_api.accounts.actor import Actor

_ORGANISER = [f"table__league__organiser__{field}" for field in Organiser._fields]


def add_tables(games: Sequence[StoredGame]) -> None:
    sittings = Sitting.objects.filter(table__game__in=[game.id for game in games])
    tables: dict[UUID, LeagueTable] = {}
    for game_id, round, number, player, member, name, label, *organiser in sittings.values_list(
        *("table__game", "table__round__number", "table__number", "player"),
        *("member", "member__name", "member__label", *_ORGANISER),
    ):
        table = tables.setdefault(game_id, LeagueTable(round, number, Organiser(*organiser)))
        table.owners[player] = SeatOwner(member, name, label)
    deputies: defaultdict[UUID | None, set[int]] = defaultdict(set)
    if leagues := {game.league for game in games if game.state.dice == "table"}:
        appointed = Member.objects.filter(league__in=leagues, deputy=True)
        for league, account in appointed.values_list("league", "account"):
            deputies[league].add(account)
    for game in games:
        if game.id in tables:
            tables[game.id].deputies = deputies[game.league]
            game.sit_at(tables[game.id])


def tables_organised_by(viewer: Actor) -> QuerySet[Game]:
    who = "league_table__league__organiser" + ("__app" if viewer.is_app else "")
    return Game.objects.filter(dice="table", league_table__round__isnull=False, **{who: viewer.id})
