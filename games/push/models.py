from django.db import models
from django.utils import timezone

from spyn_api.accounts.models import Token


class ServerKey(models.Model):
    """The one VAPID key. Browsers tie their subscriptions to it, so it never changes."""

    pem = models.TextField()

    class Meta:
        default_permissions = []


class Subscription(models.Model):
    token = models.OneToOneField(Token, models.CASCADE, related_name="+")
    endpoint = models.TextField()
    p256dh = models.CharField(max_length=100)  # this and `auth` are in URL-safe Base64
    auth = models.CharField(max_length=40, db_index=True)
    language = models.CharField(max_length=10)
    site = models.TextField()  # this server's name, which a push service takes as our contact
    created_at = models.DateTimeField(default=timezone.now)

    cursor = models.BigIntegerField()  # the notifications up to this position are dealt with
    attempts = models.IntegerField(default=0)  # that failed, of the next one
    retry_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = []
