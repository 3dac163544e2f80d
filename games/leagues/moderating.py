"""A league's names, as moderators see and replace them."""

import secrets
from functools import partial
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.leagues import access, names
from games.leagues.models import League, Member
from games.moderation import subjects
from games.moderation.subjects import Named, Subject
from spyn_api.db.folding import fold
from spyn_api.db.transaction import write_transaction

LEAGUE, MEMBER = "league", "league_member"


def register() -> None:
    subjects.registered |= {
        LEAGUE: Subject(_("League"), _describe_league, _replace_league, partial(_chosen, League)),
        MEMBER: Subject(
            _("League member"), _describe_member, _replace_member, partial(_chosen, Member)
        ),
    }


def _describe_league(key: str) -> Named | None:
    try:
        league = League.objects.filter(pk=UUID(key), deleted=False).first()
    except ValueError:
        return None
    return Named(league.name, league.named_by_id, _page_of(league.pk)) if league else None


def _describe_member(key: str) -> Named | None:
    members = Member.objects.filter(league__deleted=False)
    member = members.filter(pk=int(key)).first() if key.isdecimal() else None
    return Named(member.name, member.named_by_id, _page_of(member.league_id)) if member else None


def _page_of(league_id: UUID) -> str:
    return reverse("league_sheet", args=[league_id])


def _replace_league(key: str) -> str:
    """With its titles and notes. The new name always differs, so that the act is recorded."""
    plain = f"League {secrets.randbelow(9000) + 1000}"
    with write_transaction():
        if league := access.try_lock(UUID(key)):
            league.name, league.named_by = plain, None
            league.save()
            league.rounds.exclude(title="").update(title="")
            league.tables.exclude(note="").update(note="")
            league.adjustments.exclude(note="").update(note="")
    return plain


def _replace_member(key: str) -> str:
    """A member who didn't choose the name stays free to choose another."""
    member = Member.objects.get(pk=int(key))
    plain = names.erase(member, lock=member.own_name and member.named_by_id == member.account_id)
    with write_transaction():
        Member.objects.filter(pk=member.pk).update(named_by=None, own_name=False)
    return plain


def _chosen(model: type[League | Member], author_id: int, name: str) -> list[object]:
    rows = model.objects.filter(named_by=author_id, folded_name=fold(name))
    return list(rows.values_list("pk", flat=True))
