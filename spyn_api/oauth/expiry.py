"""Deleting the codes and the tokens that no longer work."""

from datetime import timedelta

from django.utils import timezone

from spyn_api.accounts import tokens
from spyn_api.accounts.models import Token
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task
from spyn_api.oauth.models import Grant

KEPT_FOR = timedelta(hours=1)  # so that a late device hears `expired_token`
_AT_ONCE = 500


@task("oauth.expire", every=timedelta(hours=1))
def expire() -> bool:
    grants = Grant.objects.filter(expires_at__lt=timezone.now() - KEPT_FOR)
    more = False
    for rows in (grants, Token.objects.filter(tokens.lapsed())):
        if some := list(rows.values_list("pk", flat=True)[:_AT_ONCE]):
            with write_transaction():
                rows.filter(pk__in=some).delete()
            more = True
    return more
