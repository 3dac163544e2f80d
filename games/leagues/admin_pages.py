"""Leagues, for moderators: finding one, replacing its words, and giving it to another account."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import queries, search, wording
from games.admin.acts.page import ActPage, ReasonForm
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin, column, moment_column
from games.admin.site import ACTS, LINKS, site
from games.leagues import access, leagues, moderating
from games.leagues.models import League, Member, Table
from games.leagues.moderating import LEAGUE
from games.moderation.context import ModerationContext
from games.moderation.models import Action, Report
from games.store import join_codes
from spyn_api.accounts.models import Account, in_good_standing
from spyn_api.accounts.usernames import fold_username
from spyn_api.db.transaction import write_transaction

_FORMER_NAMES = 200  # of the leagues that one search finds by a name which they no longer have


def _by_username(typed: str) -> Q:
    return Q(username=Account.normalize_username(typed)) | Q(folded_username=fold_username(typed))


@admin.register(League, site=site)
class LeagueAdmin(ReadOnlyAdmin):
    title = _("Leagues")
    list_display = [
        "name",
        "code",
        column(_("Organiser"), lambda league: wording.link(league.organiser)),
        moment_column(_("created")),
    ]
    search_fields = ["folded_name"]
    search_help_text = _(
        "A league's code, id or link; part of its name, even a reported or replaced one; "
        "a member's name; or the organiser's name, username or id."
    )
    page_template = "leagues/admin_page.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[League]:
        shown = League.objects.filter(deleted=False)
        return shown.select_related("organiser").order_by("-created_at")

    def search(self, typed: str) -> Q:
        named = search.by_name(typed)
        organisers = Account.objects.filter(named | search.by_number(typed) | _by_username(typed))
        found = named | Q(organiser__in=organisers) | Q(pk=search.uuid_in(typed))
        found |= Q(pk__in=Member.objects.filter(named).values("league"))
        found |= Q(code=join_codes.normalise(typed))
        for records in Report.objects.all(), Action.objects.all():
            keys = records.filter(named, subject_kind=LEAGUE).values_list("subject_key", flat=True)
            found |= Q(pk__in=list(keys[:_FORMER_NAMES]))
        return found

    def page(self, request: HttpRequest, row: League) -> dict[str, Any]:
        noted = Table.objects.exclude(note="").select_related("written_by").order_by("number")
        rounds = row.rounds.select_related("written_by").order_by("number")
        about_it = queries.actions().filter(moderating.about(row))
        return {
            "league": row,
            "members": row.members.select_related("account", "named_by").order_by("pk"),
            "rounds": rounds.prefetch_related(Prefetch("tables", noted, "noted")),
            "adjustments": row.adjustments.select_related("member", "written_by").order_by("pk"),
            "actions": about_it[:SHOWN_ON_A_PAGE],
        }


class HandOverForm(ReasonForm):
    field_order = ["account"]
    account = forms.CharField(
        label=_("New organiser"),
        max_length=200,
        help_text=_("The account's id or username. It needn't be a member."),
    )

    def clean_account(self) -> Account:
        typed = self.cleaned_data["account"].removeprefix("#")
        found = search.by_number(typed) if typed.isdecimal() else _by_username(typed)
        if account := Account.objects.filter(found, in_good_standing()).first():
            return account
        raise forms.ValidationError(gettext("There is no such account, or it is banned."))


class HandOver(ActPage):
    kind, permission = Action.Kind.HAND_OVER, "moderation.hand_over_league"
    form_class = HandOverForm
    explanation = _(
        "For an organiser who has lost their account, or is banned. The new one runs the league "
        "and all its tables, and the old one no longer does."
    )

    def subject(self) -> League:
        return get_object_or_404(League, pk=self.kwargs["league"], deleted=False)

    def seen(self) -> str:
        return str(self.subject().organiser_id)

    def get_initial(self) -> dict[str, Any]:
        return super().get_initial() | {"account": self.request.GET.get("account")}

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        account = values["account"]
        with write_transaction():
            league = access.lock(self.kwargs["league"])
            if league.organiser_id != account.pk:
                leagues.hand_over(league, account.pk)
                about = {"subject_kind": LEAGUE, "subject_key": str(league.pk)}
                moderation.record(self.kind, account=account, name=league.name, **about)


LINKS.append(("leagues_league_changelist", _("Leagues")))
ACTS.append(("hand_over_league", "leagues/league/<uuid:league>/hand-over/", HandOver))
