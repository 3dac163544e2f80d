"""Members' names: telling namesakes apart, and taking a name out of everything that is served."""

from django.db.models import F, QuerySet

from games.leagues import access
from games.leagues.models import League, Member
from games.models import Player
from games.moderation import names
from games.moderation.locking import lock_games
from games.shapes.labels import labels_for
from spyn_api.db import sql
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction

PLAYERS_AT_ONCE = 20

_RELABEL = "UPDATE leagues_member SET label = %s WHERE id = %s"


def relabel(league: League) -> None:
    """After any change to its members' names. The league is locked."""
    rows = league.members.order_by("pk").values_list("pk", "name", "label")
    labels = zip(rows, labels_for(name for _, name, _ in rows), strict=True)
    sql.run([(_RELABEL, [label, pk]) for (pk, _, old), label in labels if label != old])


def players_of(members: QuerySet[Member]) -> QuerySet[Player]:
    """Who they were in the league's games."""
    return Player.objects.filter(
        series__games__league_table__sittings__member__in=members,
        series__games__league_table__sittings__player=F("number"),
    )


def erase(member: Member, *, lock: bool) -> str:
    """Returns the plain name that it now has. With `lock`, nobody can give it another."""
    plain, row = f"Member {member.pk}", Member.objects.filter(pk=member.pk)
    with write_transaction():
        league = access.try_lock(member.league_id)
        row.update(**named(plain), name_locked=lock or member.name_locked)
        if league:
            relabel(league)
    ids = list(players_of(row).exclude(name=plain).order_by("pk").values_list("pk", flat=True))
    for start in range(0, len(ids), PLAYERS_AT_ONCE):
        players = Player.objects.filter(pk__in=ids[start : start + PLAYERS_AT_ONCE])
        with write_transaction():
            names.overwrite(players, lock_games([names.games_of(players)], None), plain)
    return plain
