"""Members' names: telling namesakes apart, and taking a name out of everything that is served."""

from django.db.models import F, Q

from games.leagues import access
from games.leagues.models import League, Member
from games.models import Player
from games.moderation import names
from games.shapes.labels import labels_for
from spyn_api.db.folding import named
from spyn_api.db.transaction import write_transaction


def relabel(league: League) -> None:
    """After any change to its members' names. The league is locked."""
    rows = league.members.order_by("pk").values_list("pk", "name", "label")
    labels = zip(rows, labels_for(name for _, name, _ in rows), strict=True)
    changed = [Member(pk=pk, label=label) for (pk, _, old), label in labels if label != old]
    Member.objects.bulk_update(changed, ["label"])


def erase(member: Member, *, lock: bool, name: str = "") -> str:
    """Returns its new name, by default a plain one. With `lock`, nobody can give it another."""
    plain = name or f"Member {member.pk}"
    with write_transaction():
        league = access.try_lock(member.league_id)
        row = Member.objects.filter(pk=member.pk)
        row.update(**named(plain), name_locked=lock or member.name_locked)
        if league:
            relabel(league)
    at_tables = Player.objects.filter(
        series__games__league_table__sittings__member=member,
        series__games__league_table__sittings__player=F("number"),
    )
    players = Player.objects.filter(pk__in=list(at_tables.values_list("pk", flat=True)))
    names.overwrite(players.exclude(name=plain), plain, lock=None if lock else Q(name_locked=True))
    return plain
