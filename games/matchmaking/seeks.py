"""What an account does with its seek."""

from datetime import timedelta

from django.db import transaction
from django.db.models import BigIntegerField, QuerySet
from django.utils import timezone

from games.matchmaking import matcher, no_shows
from games.matchmaking.models import Seek
from games.matchmaking.terms import Terms
from games.ratings.rating import START
from spyn_api.accounts.actor import Actor
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction
from spyn_api.refusal import Refusal

LIFETIME = timedelta(minutes=1)
_SLACK = timedelta(seconds=1)  # so that asking twice in a moment writes once

# What every seeker runs is SQL. The ORM would take most of a crowd's time to build it.
_LOCK_ACCOUNT = "SELECT id FROM accounts_account WHERE id = %s FOR NO KEY UPDATE"
_RATING = "SELECT mean FROM ratings_standing WHERE account_id = %s"
_OWN = "SELECT * FROM matchmaking_seek WHERE account_id = %s"
_ONE = """
    SELECT status, game_id, starts_at, expires_at FROM matchmaking_seek
    WHERE account_id = %s AND id = %s
"""
_ANY = "SELECT id FROM matchmaking_seek WHERE account_id = %s LIMIT 1"
_INSERT = """
    INSERT INTO matchmaking_seek (account_id, terms, rating, status, starts_at, expires_at)
    VALUES (%s, %s, %s, 'waiting', %s, %s) RETURNING id
"""
_PUT_OFF = """
    UPDATE matchmaking_seek SET expires_at = %s
    WHERE id = %s AND status = 'waiting' AND expires_at BETWEEN %s AND %s
"""


def create(actor: Actor, terms: Terms) -> Seek:
    """In place of the account's waiting seek, and in the caller's transaction."""
    lock = [(_LOCK_ACCOUNT, [actor.id])] if sql.on_postgres() else []
    *_, ratings, has_sought = sql.run([*lock, (_RATING, [actor.id]), (_ANY, [actor.id])])
    earlier = list(Seek.objects.raw(_OWN, [actor.id])) if has_sought else []
    if any(seek.status == "waiting" for seek in earlier):
        withdraw_all(actor.id)
    now = timezone.now()
    seek = Seek(
        account_id=actor.id,
        terms=terms.text(),
        rating=round(ratings[0][0]) if ratings else START,
        starts_at=no_shows.may_seek_at(earlier, now),
        expires_at=now + LIFETIME,
    )
    times = map(sql.time_value, (seek.starts_at, seek.expires_at))
    seek.pk = sql.fetch(_INSERT, actor.id, seek.terms, seek.rating, *times)[0][0]
    transaction.on_commit(matcher.loop.wake)
    return seek


def find(actor: Actor, seek_id: int) -> Seek:
    if seek_id <= BigIntegerField.MAX_BIGINT:
        for status, game_id, starts_at, expires_at in sql.fetch(_ONE, actor.id, seek_id):
            return Seek(
                pk=seek_id,
                status=status,
                game_id=game_id and sql.as_uuid(game_id),
                starts_at=sql.as_time(starts_at),
                expires_at=sql.as_time(expires_at),
            )
    raise Refusal("seek_not_found", "You have no seek with this id. Make one with POST /seeks.")


def keep_alive(seek: Seek, wait: timedelta) -> None:
    """Its owner has asked for it, and will go on asking for `wait`."""
    now = timezone.now()
    if seek.current_status == "waiting" and seek.expires_at < (needed := now + wait + LIFETIME):
        until, *between = map(sql.time_value, (needed + _SLACK, now, needed))
        with write_transaction():
            sql.fetch(_PUT_OFF, until, seek.pk, *between)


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
