"""The rows that lists and pages show, each kind in a fixed number of queries."""

from django.db.models import F, Prefetch, Q, QuerySet

from games.models import FormerName, Game, Seat
from games.moderation.models import Action, Report
from games.play.imports import HALF_STORED

NAMES_SHOWN = 5
# No page needs the seed, so no page reads it.
_UNREAD = ("seed", "snapshot", "seeded_by", "earlier_wins")


def games() -> QuerySet[Game]:
    seats = Seat.objects.select_related("player").order_by("player__number")
    first_seats = Prefetch("seats", seats[: NAMES_SHOWN + 1], to_attr="first_seats")
    rows = Game.objects.exclude(HALF_STORED).defer(*_UNREAD)
    return rows.prefetch_related(first_seats).order_by("-created_at", "-id")


def reports() -> QuerySet[Report]:
    rows = Report.objects.select_related("game", "player", "account", "holder", "reporter")
    return rows.defer(*(f"game__{column}" for column in _UNREAD)).order_by("-id")


def reports_against(account_id: int) -> QuerySet[Report]:
    return reports().filter(blames_its_account(), account=account_id)


def blames_its_account() -> Q:
    return ~Q(reporter=F("account"))


def about_its_account() -> Q:
    """Leaves out actions on games, whose audit entries named the host in 0.1."""
    return ~Q(kind__in=Action.ON_GAMES)


def actions() -> QuerySet[Action]:
    return Action.objects.select_related("account", "report").order_by("-id")


def answers_to(report: Report) -> QuerySet[Action]:
    """What was done from this report, and since it was made to its name, account or game."""
    kinds = Action.Kind
    related = Q(game=report.game_id, kind__in=Action.ON_GAMES) if report.game_id else Q(pk=None)
    if report.account_id:
        related |= Q(account=report.account_id, kind__in=(kinds.BAN, kinds.UNBAN))
    if report.account_id and report.name:
        twins = Report.objects.filter(account=report.account_id, folded_name=report.folded_name)
        same_name = Q(account=report.account_id, folded_name=report.folded_name)
        related |= Q(same_name | Q(report__in=twins), kind__in=Action.SANCTIONS)
    return actions().filter(Q(report=report) | Q(related, created_at__gte=report.created_at))


def former_names() -> QuerySet[FormerName]:
    return FormerName.objects.select_related("player", "named_by").order_by("-id")
