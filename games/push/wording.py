"""What a push says. Only a friend's name is ever in it, since a lock screen shows it."""

from dataclasses import asdict

import msgspec
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.notifications.models import Notification
from games.notifications.reading import show
from spyn_api.accounts.models import Account

_BY_A_FRIEND = {
    "friend_accepted": _("%(name)s is now your friend."),
    "invited": _("%(name)s invites you to a game."),
    "invitation_declined": _("%(name)s has declined your invitation."),
}
TEXTS = _BY_A_FRIEND | {
    "friend_request": _("Someone you played with wants to be your friend."),
    "player_joined": _("Someone has joined your game."),
    "player_left": _("Someone has left your game."),
    "matched": _("You have a match. Get ready to play."),
    "rematch_offered": _("You are offered a rematch."),
    "game_ended": _("One of your games has ended."),
    "your_turn": _("It is your turn."),
    "deadline_near": _("The time for your turn is running out."),
    "round_seated": _("Your league has seated a new round."),
    "league_ended": _("Your league has ended. See who won."),
}


def content_of(notification: Notification, language: str) -> bytes:
    """The notification as it is served, with its `text`."""
    friends = Account.objects.filter(pk=notification.by or 0).values_list("name", flat=True)
    name = friends.first() if notification.type in _BY_A_FRIEND else None
    with translation.override(language):
        text = TEXTS[notification.type] % {"name": name}
    return msgspec.json.encode(asdict(show(notification)) | {"text": text})
