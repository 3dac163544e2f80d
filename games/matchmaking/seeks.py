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
LASTING_LIFETIME = timedelta(days=7)
MAX_LASTING = 10
_SLACK = timedelta(seconds=1)  # so that asking twice in a moment writes once


def create(actor: Actor, terms: Terms, lasting: bool = False) -> Seek:
    """In place of the account's ordinary seek, or of its lasting one with these terms.

    Call it in a transaction.
    """
    Account.objects.select_for_update(no_key=True).values("pk").get(pk=actor.id)
    alike, now = Seek.objects.filter(account=actor.id, lasting=lasting), timezone.now()
    _cancel(alike.filter(terms=terms.text()) if lasting else alike)
    if lasting:
        _check_room(actor)
        matcher.match_lasting.enqueue(terms.text())
    else:
        transaction.on_commit(matcher.loop.wake)
    rating = RatingRow.objects.filter(pk=actor.id).values_list("mean", flat=True)
    return Seek.objects.create(
        account_id=actor.id,
        terms=terms.text(),
        lasting=lasting,
        rating=round(next(iter(rating), START)),
        starts_at=now if lasting else no_shows.may_seek_at(actor.id, now),
        expires_at=now + (LASTING_LIFETIME if lasting else LIFETIME),
    )


def _check_room(actor: Actor) -> None:
    if waiting(actor).filter(lasting=True).count() >= MAX_LASTING:
        raise Refusal(
            "too_many_seeks",
            "You have %(limit)s lasting seeks. Withdraw one first.",
            limit=MAX_LASTING,
        )


def waiting(actor: Actor) -> QuerySet[Seek]:
    own = Seek.objects.filter(account=actor.id, status="waiting", expires_at__gt=timezone.now())
    return own.order_by("-pk")


def find(actor: Actor, seek_id: int) -> Seek:
    for seek in Seek.objects.filter(pk=seek_id, account=actor.id):
        return seek
    raise Refusal("seek_not_found", "You have no seek with this id. Make one with POST /seeks.")


def keep_alive(seek: Seek, wait: timedelta) -> None:
    """Its owner has asked for it, and will go on asking for `wait`."""
    now = timezone.now()
    needed = now + wait + LIFETIME
    if seek.current_status == "waiting" and not seek.lasting and seek.expires_at < needed:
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
            seek.expires_at = min(seek.expires_at, timezone.now())  # it is kept for a day from this
            seek.save(update_fields=["status", "expires_at"])
            matcher.SEEKS.publish([seek.pk])
