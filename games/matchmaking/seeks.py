"""What an account does with its seek."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.matchmaking import matcher, no_shows
from games.matchmaking.models import Seek
from games.matchmaking.terms import Terms
from games.ratings.models import RatingRow
from games.ratings.rating import START
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction
from spyn_api.refusal import Refusal

LIFETIME = timedelta(minutes=1)
_SLACK = timedelta(seconds=1)  # so that asking twice in a moment writes once


def create(actor: Actor, terms: Terms) -> Seek:
    """In place of the account's waiting seek, and in the caller's transaction."""
    Account.objects.select_for_update(no_key=True).values("pk").get(pk=actor.id)
    _cancel(Seek.objects.filter(account=actor.id))
    rating = RatingRow.objects.filter(pk=actor.id).values_list("mean", flat=True)
    now = timezone.now()
    transaction.on_commit(matcher.loop.wake)
    return Seek.objects.create(
        account_id=actor.id,
        terms=terms.text(),
        rating=round(next(iter(rating), START)),
        starts_at=no_shows.may_seek_at(actor.id, now),
        expires_at=now + LIFETIME,
    )


def find(actor: Actor, seek_id: int) -> Seek:
    for seek in Seek.objects.filter(pk=seek_id, account=actor.id):
        return seek
    raise Refusal("seek_not_found", "You have no seek with this id. Make one with POST /seeks.")


def keep_alive(seek: Seek, wait: timedelta) -> None:
    """Its owner has asked for it, and will go on asking for `wait`."""
    now = timezone.now()
    if seek.current_status == "waiting" and seek.expires_at < (needed := now + wait + LIFETIME):
        alive = Seek.objects.filter(pk=seek.pk, status="waiting", expires_at__range=(now, needed))
        with write_transaction():
            alive.update(expires_at=needed + _SLACK)


def withdraw(actor: Actor, seek_id: int) -> None:
    _cancel(Seek.objects.filter(pk=seek_id, account=actor.id))
    if find(actor, seek_id).status == "matched":
        raise Refusal("seek_matched", "This seek has its match already. Read it to find the game.")


def withdraw_all(account_id: int) -> None:
    _cancel(Seek.objects.filter(account=account_id))


def _cancel(seeks: QuerySet[Seek]) -> None:
    with write_transaction():
        for seek in seeks.filter(status="waiting").select_for_update():
            seek.status = "cancelled" if seek.current_status == "waiting" else "expired"
            seek.save(update_fields=["status"])
            matcher.SEEKS.publish([seek.pk])
