"""A league keeps each table's places itself, so its standings need none of the games.

Locks are taken in this order: the league, its games, their accounts. A free game is locked before
its league, so nothing waits for one while it holds the league.
"""

import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.leagues.points import Outcome
from games.models import Game
from games.rules.options import Options, Rules
from spyn_api.db.folding import FoldedName

MAX_MEMBERS = 1000
MAX_ROUNDS = 500
MAX_TABLE_SIZE = 100
MAX_ADJUSTMENTS = 1000
READY_SECONDS = 600
MAX_TITLE_LENGTH = 80
MAX_NOTE_LENGTH = 200
CODE_LENGTH = 8  # longer than a game's, since it lasts a season

_ACCOUNT = settings.AUTH_USER_MODEL


def _by_wins() -> list[str]:
    return ["wins"]


class League(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    code = models.CharField(_("code"), max_length=12, unique=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    name = models.CharField(_("name"), max_length=MAX_TITLE_LENGTH)
    folded_name = FoldedName()
    named_by = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")
    organiser = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")

    # `ref` is shown to these two alone, whoever organises later.
    creator = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")
    app = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")
    ref = models.CharField(max_length=200, null=True)  # noqa: DJ001 (served as null)

    dice = models.CharField(max_length=6, default="server")
    rules = models.JSONField(default=dict)
    turn_seconds = models.PositiveIntegerField(null=True)
    points = models.JSONField(null=True)
    free_games = models.BooleanField(default=False)
    tie_breaks = models.JSONField(default=_by_wins)

    ended_at = models.DateTimeField(null=True)
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    version = models.PositiveIntegerField(default=1)  # counts its changes, for those who poll
    deleted = models.BooleanField(default=False)  # hidden, while its rows go in batches

    class Meta:
        verbose_name = _("league")
        verbose_name_plural = _("leagues")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.name

    @property
    def options(self) -> Options:
        return Options(rules=Rules(**self.rules), turn_seconds=self.turn_seconds)

    @property
    def ended(self) -> bool:
        return self.ended_at is not None

    def last_round(self) -> "Round | None":
        return self.rounds.order_by("number").last()


class Member(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="members")
    name = models.CharField(_("name"), max_length=200)
    folded_name = FoldedName()
    label = models.CharField(max_length=220)  # the name, made distinct from its namesakes
    named_by = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")
    own_name = models.BooleanField(default=False)  # `named_by` chose it for themselves
    name_locked = models.BooleanField(default=False)
    active = models.BooleanField(default=True)
    account = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")
    claimed_at = models.DateTimeField(null=True)
    deputy = models.BooleanField(default=False)

    # Projections of the tables' outcomes; see `points.Tally`.
    tally = models.JSONField(default=dict)
    points = models.FloatField(default=0)  # the nearest to the exact sum, so equals are equal
    hundredths = models.BigIntegerField(default=0)  # rounded, to be shown
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = _("league member")
        verbose_name_plural = _("league members")
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(name="member_once", fields=["league", "account"])]
        indexes = [models.Index(name="member_deputy", fields=["league"], condition=Q(deputy=True))]

    def __str__(self) -> str:
        return self.label


class Round(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    written_by = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")
    closed = models.BooleanField(default=False)
    final = models.BooleanField(default=False)
    ready_seconds = models.PositiveIntegerField(default=READY_SECONDS)
    sitting_out = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(name="round_number", fields=["league", "number"])]


class Table(models.Model):
    """A game that counts. That of a free game has no round."""

    league = models.ForeignKey(League, models.CASCADE, related_name="tables")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="tables")
    number = models.PositiveIntegerField(null=True)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="league_table")

    # Each is a list of member ids, the winner first: null for no result yet, empty for void.
    played = models.JSONField(null=True)
    ruled = models.JSONField(null=True)  # the organiser's result, which overrides the game's
    absent = models.PositiveIntegerField(default=0)  # how many of `played` never played
    ruled_absent = models.PositiveIntegerField(default=0)  # and how many of `ruled`
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    written_by = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")

    RESULT = ("played", "absent", "ruled", "ruled_absent")  # the arguments of `outcome_of`

    class Meta:
        default_permissions = []

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.played, self.absent, self.ruled, self.ruled_absent)

    @property
    def for_points(self) -> Outcome | None:
        return None if self.round and self.round.final else self.outcome


def outcome_of(
    played: list[int] | None, absent: int, ruled: list[int] | None, ruled_absent: int
) -> Outcome | None:
    if ruled is not None:
        return Outcome(ruled, ruled_absent)
    return None if played is None else Outcome(played, absent)


class Sitting(models.Model):
    """A member at a table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="sittings", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="sittings")
    player = models.PositiveIntegerField()  # their id in the table's game

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(name="sitting_once", fields=["table", "player"])]


class Adjustment(models.Model):
    """A bonus or a penalty."""

    league = models.ForeignKey(League, models.CASCADE, related_name="adjustments")
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    hundredths = models.IntegerField()
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    written_by = models.ForeignKey(_ACCOUNT, models.SET_NULL, null=True, related_name="+")

    class Meta:
        default_permissions = []
