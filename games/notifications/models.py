from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Block


class Notification(models.Model):
    position = models.BigIntegerField(primary_key=True)
    # No constraint: each turn of a slow game adds a row, and an account's own row is never deleted.
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, "+", db_constraint=False, db_index=False
    )
    app = models.BigIntegerField(null=True)  # the account's, which reads it too
    type = models.CharField(max_length=20)
    by = models.BigIntegerField(null=True)  # the account that caused it, which is never served
    game = models.UUIDField(null=True)
    league = models.UUIDField(null=True)
    friend = models.BigIntegerField(null=True)
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = []
        indexes = [
            models.Index(name="notification_by_account", fields=["account", "position"]),
            models.Index(
                name="notification_by_app",
                fields=["app", "position"],
                condition=Q(app__isnull=False),
            ),
        ]

    @classmethod
    def wanted(cls) -> "QuerySet[Notification]":
        """A block or a deletion removes rows, but misses one that is being written just then."""
        blocks = Block.objects.filter(account=OuterRef("account"), blocked=OuterRef("by"))
        return cls.objects.filter(~Exists(blocks), account__deleted_at=None)


class ReadMark(models.Model):
    """How far an account has read."""

    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    position = models.BigIntegerField()

    class Meta:
        default_permissions = []

    @classmethod
    def of(cls, account_id: int) -> int:
        return next(iter(cls.objects.filter(pk=account_id).values_list("position", flat=True)), 0)
