from typing import Literal, cast, get_args

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

SeekStatus = Literal["waiting", "matched", "cancelled", "expired"]

_ORDINARY, _LASTING = Q(status="waiting", lasting=False), Q(status="waiting", lasting=True)


class Seek(models.Model):
    """An account's wish for a game. It stays for a day after, as the record of no-shows."""

    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    terms = models.CharField(max_length=250)  # JSON of `Terms`, so equal terms are equal text
    lasting = models.BooleanField(db_default=False)  # it waits for days, with nobody asking
    rating = models.IntegerField()  # as it was when the seek was made
    status = models.CharField(
        max_length=9, choices=[(s, s) for s in get_args(SeekStatus)], default="waiting"
    )
    starts_at = models.DateTimeField()  # when it enters the pool: later for no-shows
    expires_at = models.DateTimeField(db_index=True)  # put off each time that it is asked for

    game_id = models.UUIDField(null=True, db_index=True)  # no foreign key: a purge may take it
    player = models.PositiveIntegerField(null=True)  # the account's id in that game
    missed_at = models.DateTimeField(null=True)  # if the match lapsed for want of this account

    class Meta:
        indexes = [
            models.Index(name="seek_recent", fields=["account", "expires_at"]),
            models.Index(name="seek_missed", fields=["account", "missed_at"]),
            models.Index(name="seek_pool", fields=["terms"], condition=_LASTING),
        ]
        constraints = [
            models.UniqueConstraint(
                name="seek_one_waiting", fields=["account"], condition=_ORDINARY
            ),
            models.UniqueConstraint(
                name="seek_one_lasting", fields=["account", "terms"], condition=_LASTING
            ),
        ]

    @property
    def current_status(self) -> SeekStatus:
        """A seek has expired when its time is up, whether or not its row says so yet."""
        lapsed = self.status == "waiting" and self.expires_at <= timezone.now()
        return "expired" if lapsed else cast(SeekStatus, self.status)
