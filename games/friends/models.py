"""Whatever changes two accounts' rows first locks both accounts."""

from typing import Literal

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models import Game, Player

FriendStatus = Literal["outgoing", "incoming", "friend"]

_ACCOUNT = settings.AUTH_USER_MODEL


class Friend(models.Model):
    """One account's side of a friendship or a request.

    A request that was `declined` or `withdrawn` stays for a week on the sender's side, unlisted.
    """

    account = models.ForeignKey(_ACCOUNT, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(_ACCOUNT, models.CASCADE, related_name="+")
    # The other's side. A request that they must not get has none, and looks like any other.
    twin = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=9)
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+"
    )  # names a request
    changed_at = models.DateTimeField(default=timezone.now)
    # A projection of their results, so that the list needn't count them.
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = []
        indexes = [
            models.Index(name="friend_pair", fields=["account", "other"]),
            models.Index(
                name="friend_request", fields=["changed_at"], condition=~Q(status="friend")
            ),
        ]


class Invitation(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    friend = models.ForeignKey(Friend, models.CASCADE, related_name="+")  # the host's side

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(name="invitation_once", fields=["game", "friend"])]
