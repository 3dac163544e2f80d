"""Who is on the leaderboard, and in which order."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.ratings.models import MAY_BE_RANKED, RatingRow
from games.ratings.rating import PROVISIONAL_GAMES, Estimate
from spyn_api.accounts.models import Account, in_good_standing
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task

RECENT = timedelta(days=90)


class Line(NamedTuple):
    account: int
    name: str
    ref: str | None
    estimate: Estimate


def qualifies(games: int, played_at: datetime) -> bool:
    return games >= PROVISIONAL_GAMES and played_at >= timezone.now() - RECENT


def lines(after: tuple[float, int] | None, limit: int, app_id: int | None = None) -> list[Line]:
    """The highest unrounded rating first, from below the rating and account in `after`.

    With `app_id`, that app's users, whether or not they are public.
    """
    now = timezone.now()
    ranked = RatingRow.objects.filter(in_good_standing("account__"), played_at__gte=now - RECENT)
    if app_id:
        ranked = ranked.filter(account__app=app_id, qualified=True, barred=False)
    else:
        ranked = ranked.filter(MAY_BE_RANKED, account__public=True)
    if after:
        mean, account = after
        ranked = ranked.filter(Q(mean__lt=mean) | Q(account__lt=account), mean__lte=mean)
    columns = "pk", "account__name", "account__ref", *Estimate._fields
    return [
        Line(account, name, ref if app_id else None, Estimate(*estimate))
        for account, name, ref, *estimate in ranked.order_by("-mean", "-pk").values_list(*columns)[
            :limit
        ]
    ]


def copy_visibility(account_id: int) -> None:
    # The row is made even with no rating yet, or the first could be written with a `public` that
    # was read before this change.
    RatingRow.objects.update_or_create({"public": _is_public(account_id)}, account_id=account_id)


def hide(account_id: int) -> None:
    with write_transaction():
        RatingRow.objects.filter(pk=account_id).update(public=False)


def set_barred(account_id: int, barred: bool) -> bool:
    """Whether that was a change."""
    RatingRow.objects.get_or_create({"public": _is_public(account_id)}, account_id=account_id)
    return bool(RatingRow.objects.filter(pk=account_id, barred=not barred).update(barred=barred))


def _is_public(account_id: int) -> bool:
    return Account.objects.filter(pk=account_id, public=True).exists()


@task("ratings.drop_the_idle", every=timedelta(hours=1))
def drop_the_idle() -> None:
    """Takes those who have stopped playing out of the index."""
    idle = RatingRow.objects.filter(qualified=True, played_at__lt=timezone.now() - RECENT)
    with write_transaction():
        idle.update(qualified=False)
