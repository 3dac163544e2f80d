"""A league's names, titles and notes, as moderators see and replace them."""

import secrets
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import CharField, Q, QuerySet
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.leagues import access, names
from games.leagues.models import Adjustment, League, Member, Round, Table
from games.models import Player
from games.moderation import subjects
from games.moderation.subjects import Named, Subject
from spyn_api.db.folding import fold
from spyn_api.db.transaction import write_transaction

LEAGUE, MEMBER = "league", "league_member"
_TEXTS = [
    ("round_title", _("A round's title"), Round, "title"),
    ("table_note", _("A table's note"), Table, "note"),
    ("adjustment_note", _("An adjustment's note"), Adjustment, "note"),
]


def register() -> None:
    subjects.registered |= {
        LEAGUE: Subject(_("League"), _describe_league, _replace_league, partial(_chosen, League)),
        MEMBER: Subject(
            _("League member"),
            _describe_member,
            _replace_member,
            partial(_chosen, Member),
            _replace_at_seat,
        ),
    }
    for kind, label, model, field in _TEXTS:
        subjects.registered[kind] = Subject(
            label,
            partial(_describe_text, model, field),
            partial(_remove, model, field),
            partial(_written, model, field),
        )


def about(league: League) -> Q:
    """The audit entries about a league, its members, its titles and its notes."""
    found = Q(subject_kind=LEAGUE, subject_key=str(league.pk))
    parts: dict[str, Any] = {MEMBER: Member} | {text[0]: text[2] for text in _TEXTS}
    for kind, model in parts.items():
        keys = model.objects.filter(league=league).values_list(Cast("pk", CharField()))
        found |= Q(subject_kind=kind, subject_key__in=keys)
    return found


def _named(text: str, author_id: int | None, league_id: UUID) -> Named:
    pages = (
        reverse(page, args=[league_id]) for page in ("league_sheet", "admin:leagues_league_change")
    )
    return Named(text, author_id, *pages)


def _row(model: Any, key: str) -> QuerySet[Any]:
    number = int(key) if key.isdecimal() and len(key) <= 18 else 0
    rows: QuerySet[Any] = model.objects.filter(pk=number, league__deleted=False)
    return rows


def _describe_league(key: str) -> Named | None:
    try:
        league = League.objects.filter(pk=UUID(key), deleted=False).first()
    except ValueError:
        return None
    return _named(league.name, league.named_by_id, league.pk) if league else None


def _describe_member(key: str) -> Named | None:
    found = _row(Member, key).values_list("name", "named_by", "league").first()
    return _named(*found) if found else None


def _describe_text(model: Any, field: str, key: str) -> Named | None:
    found = _row(model, key).values_list(field, "written_by", "league").first()
    return _named(*found) if found else None


def _replace_league(key: str) -> str:
    """The new name always differs, so that the act is recorded."""
    plain = f"League {secrets.randbelow(9000) + 1000}"
    with write_transaction():
        if league := access.try_lock(UUID(key)):
            league.name, league.named_by = plain, None
            league.save()
    return plain


def _replace_member(key: str, name: str = "") -> str:
    """A member who didn't choose the name stays free to choose another."""
    member = Member.objects.get(pk=int(key))
    lock = member.own_name and member.named_by_id == member.account_id
    name = names.erase(member, lock=lock, name=name)
    with write_transaction():
        Member.objects.filter(pk=member.pk).update(named_by=None, own_name=False)
    return name


def _replace_at_seat(player: Player, name: str) -> str:
    at_seat = Member.objects.filter(
        sittings__table__game__series=player.series_id,
        sittings__player=player.number,
        folded_name=player.folded_name,
    )
    member = at_seat.first()
    return _replace_member(str(member.pk), name) if member else ""


def _remove(model: Any, field: str, key: str) -> str:
    with write_transaction():
        for league_id in _row(model, key).values_list("league", flat=True):
            access.try_lock(league_id)
            _row(model, key).update(**{field: ""}, written_by=None)
    return ""


def _chosen(model: type[League | Member], author_id: int, name: str) -> list[object]:
    rows = model.objects.filter(named_by=author_id, folded_name=fold(name))
    return list(rows.values_list("pk", flat=True))


def _written(model: Any, field: str, author_id: int, text: str) -> list[object]:
    rows = model.objects.filter(written_by=author_id).values_list("pk", field)
    return [pk for pk, written in rows if fold(written) == fold(text)]
