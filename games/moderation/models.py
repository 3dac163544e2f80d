from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.models import Game, Player
from spyn_api.db.folding import FoldedName

MAX_REASON_LENGTH = 1000


class Record(models.Model):
    """What reports and audit entries keep, for moderators only, of a name and of a game."""

    name = models.CharField(max_length=200, blank=True)  # or title, as it was
    folded_name = FoldedName(db_default="")
    # These two outlast a purge of the game.
    game_uuid = models.UUIDField(null=True)
    game_code = models.CharField(max_length=12, db_default="")
    # For a name outside any game: see `games.moderation.subjects`.
    subject_kind = models.CharField(max_length=20, db_default="")
    subject_key = models.CharField(max_length=64, db_default="")

    game_id: Any

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.game_id and not self.game_uuid:
            game = Game.objects.values_list("id", "code").get(pk=self.game_id)
            self.game_uuid, self.game_code = game
        super().save(*args, **kwargs)


class Report(Record):
    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("report", "open")
        RESOLVED = "resolved", _("resolved")
        DISMISSED = "dismissed", _("dismissed")

    created_at = models.DateTimeField(_("created"), default=timezone.now)
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_made"
    )
    reason = models.TextField(_("reason"))
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="reports")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports")
    # Whoever chose the name or title; for a game with no title, its host.
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports"
    )
    # Whoever held the player, or hosted the game, if that was another account.
    holder = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    status = models.CharField(_("status"), max_length=9, choices=Status, default=Status.OPEN)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ["view"]
        indexes = [models.Index(name="report_open", fields=["id"], condition=Q(status="open"))]

    def __str__(self) -> str:
        return gettext("Report %(number)s") % {"number": self.pk}

    @property
    def blames_its_account(self) -> bool:
        """A host who reports their own game is asking for help."""
        return self.account_id not in (None, self.reporter_id)


class Action(Record):
    """The audit log: who did what, when and why. It is written in the action's transaction."""

    class Kind(models.TextChoices):
        CANCEL_GAME = "cancel_game", _("Cancel the game")
        UNLIST_GAME = "unlist_game", _("Take off the lobby")
        REMOVE_PLAYER = "remove_player", _("Remove the player")
        REPLACE_NAME = "replace_name", _("Replace the name")
        REPLACE_TITLE = "replace_title", _("Replace the title")
        BAN = "ban", _("Ban the account")
        UNBAN = "unban", _("Lift the ban")
        RESOLVE_REPORT = "resolve_report", _("Resolve the report")
        DISMISS_REPORT = "dismiss_report", _("Dismiss the report")
        APPOINT = "appoint", _("Make a moderator")
        STAND_DOWN = "stand_down", _("Remove as moderator")
        UNRANK = "unrank", _("Take off the leaderboard")
        RERANK = "rerank", _("Put back on the leaderboard")
        CREATE_APP = "create_app", _("Make an app")
        ADD_KEY = "add_key", _("Add a key")
        REVOKE_KEY = "revoke_key", _("Revoke a key")
        SUSPEND_APP = "suspend_app", _("Suspend the app")
        RESUME_APP = "resume_app", _("Let the app run again")
        HAND_OVER = "hand_over", _("Hand the league over")

    ON_GAMES = (Kind.CANCEL_GAME, Kind.UNLIST_GAME)
    # The kinds that are a mark against the entry's account.
    SANCTIONS = (
        *(Kind.REMOVE_PLAYER, Kind.REPLACE_NAME, Kind.REPLACE_TITLE),
        *(Kind.BAN, Kind.UNRANK, Kind.SUSPEND_APP),
    )

    created_at = models.DateTimeField(_("when"), default=timezone.now)
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    moderator_name = models.CharField(_("moderator"), max_length=200)  # outlasts the account
    kind = models.CharField(_("action"), max_length=20, choices=Kind)
    reason = models.TextField(_("reason"))

    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="moderations")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="moderations"
    )
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="moderations")
    new_name = models.CharField(max_length=200, blank=True)
    until = models.DateTimeField(null=True)  # the end of a ban
    # A digest of the form that was sent, so that a second click does nothing.
    submission = models.CharField(max_length=64, null=True, unique=True)  # noqa: DJ001

    class Meta:
        verbose_name = _("audit entry")
        verbose_name_plural = _("audit entries")
        default_permissions = ["view"]
        permissions = [
            ("cancel_game", "Can cancel a game"),
            ("unlist_game", "Can take a game off the lobby"),
            ("remove_player", "Can remove a player from a game"),
            ("replace_name", "Can replace a name"),
            ("ban_account", "Can ban and unban an account"),
            ("hand_over_league", "Can give a league to another account"),
            ("close_report", "Can resolve and dismiss a report"),
        ]

    def __str__(self) -> str:
        return self.get_kind_display()
