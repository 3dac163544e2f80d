import uuid
from typing import Literal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models import Game
from spyn_api.accounts.models import Account

WebhookState = Literal["active", "retrying", "paused"]


class Run(models.Model):
    """Consecutive events of one game in one account's feed. The events stay in the game's log.

    Each event has a position, from one count that all feeds share. The run has that of its last.
    """

    pk = models.CompositePrimaryKey("account_id", "position")
    # No constraints: every turn adds a row, and checking them would cost more than the insert.
    account_id = models.BigIntegerField()
    position = models.BigIntegerField()
    game = models.ForeignKey(Game, models.DO_NOTHING, "+", db_constraint=False, db_index=False)
    first_seq = models.IntegerField()
    last_seq = models.IntegerField()
    created_at = models.DateTimeField(db_index=True)


class Mark(models.Model):
    """A position that holds for all readers of a source. A mark with no row is at 0."""

    name = models.CharField(max_length=40, primary_key=True)
    position = models.BigIntegerField()

    @classmethod
    def read(cls, name: str) -> int:
        return next(iter(cls.objects.filter(pk=name).values_list("position", flat=True)), 0)


class Webhook(models.Model):
    """A reader of an app's feed or of another source, whose cursor the server keeps."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    app = models.ForeignKey(Account, models.CASCADE, related_name="webhooks")
    source = models.CharField(max_length=20, db_default="feed", default="feed")
    url = models.TextField()
    types = models.JSONField(null=True)  # null for all
    secret = models.CharField(max_length=60)  # as it is, since signing needs it
    old_secrets = models.JSONField(default=dict)  # each with the Unix time until which it signs
    created_at = models.DateTimeField(default=timezone.now)

    cursor = models.BigIntegerField()  # all up to this position is delivered
    sending_to = models.BigIntegerField(null=True)  # where the message being tried ends
    due_at = models.DateTimeField(null=True, default=timezone.now)  # null while it is paused

    attempts = models.IntegerField(default=0)  # that failed, of the message being tried
    failing_since = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)
    failure = models.CharField(max_length=20, blank=True)
    failure_status = models.IntegerField(null=True)

    @property
    def state(self) -> WebhookState:
        return "paused" if self.due_at is None else "retrying" if self.attempts else "active"

    def old_secrets_in_force(self) -> dict[str, float]:
        now = timezone.now().timestamp()
        return {secret: until for secret, until in self.old_secrets.items() if until > now}


class App(Account):
    """An app's own account, as the admin lists it."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name = _("app")
        verbose_name_plural = _("apps")
