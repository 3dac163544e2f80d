"""`Event` is the truth. What follows from it is marked as a projection; the rest is primary."""

import uuid
from typing import get_args

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.rules.options import DiceKind
from games.rules.state import Status
from spyn_api.db.folding import FoldedName

STATUSES: tuple[str, ...] = get_args(Status)
DICE_KINDS: tuple[str, ...] = get_args(DiceKind)


class Series(models.Model):
    """A game and its rematches, which share their players."""

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return f"Series {self.pk}"


class Game(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    code = models.CharField(max_length=12, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="hosted_games"
    )
    imported = models.BooleanField(default=False)
    barred_from_lobby = models.BooleanField(db_default=False)  # by a moderator
    seed = models.CharField(max_length=64, blank=True)  # hex; secret until the game is over
    seeded_by = models.TextField(default="[]")  # JSON: the accounts that gave a client seed

    series = models.ForeignKey(Series, models.PROTECT, related_name="games")
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="rematches")
    last_opener = models.PositiveIntegerField(null=True)  # who began the round before
    earlier_wins = models.TextField(default="{}")  # JSON: earlier rounds won, by player number

    # Projections: the state, and the parts of it that queries need.
    snapshot = models.TextField()
    version = models.PositiveIntegerField(default=0)
    log_bytes = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=9, choices=[(s, s) for s in STATUSES], default="waiting")
    dice = models.CharField(max_length=6, choices=[(kind, kind) for kind in DICE_KINDS])
    listed = models.BooleanField(default=False)
    player_in_turn = models.PositiveIntegerField(null=True)
    updated_at = models.DateTimeField(default=timezone.now)

    due_at = models.DateTimeField(null=True)  # when the sweep next looks at this game

    class Meta:
        constraints = [
            models.CheckConstraint(name="game_status", condition=Q(status__in=STATUSES)),
            models.CheckConstraint(name="game_dice", condition=Q(dice__in=DICE_KINDS)),
            models.CheckConstraint(
                name="game_has_a_seed_if_the_server_rolls",
                condition=Q(dice="table", seed="") | (Q(dice="server") & ~Q(seed="")),
            ),
            models.CheckConstraint(
                name="game_has_a_turn_while_playing",
                condition=Q(status="playing", player_in_turn__isnull=False)
                | (~Q(status="playing") & Q(player_in_turn__isnull=True)),
            ),
            models.UniqueConstraint(
                name="game_has_one_rematch", fields=["previous"], condition=~Q(status="cancelled")
            ),
        ]
        indexes = [
            models.Index(name="game_by_age", fields=["created_at", "id"]),
            models.Index(name="game_by_status", fields=["status", "created_at"]),
            models.Index(name="game_listed", fields=["created_at"], condition=Q(listed=True)),
            models.Index(name="game_due", fields=["due_at"], condition=Q(due_at__isnull=False)),
        ]

    def __str__(self) -> str:
        return self.code


class Player(models.Model):
    """Someone in a series. The name is stored here alone, so one update erases it everywhere."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="players", db_index=False)
    number = models.PositiveIntegerField()  # the `id` that clients and events use
    name = models.CharField(max_length=200)
    folded_name = FoldedName(db_default="")
    name_locked = models.BooleanField(default=False)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="players"
    )
    holder = models.PositiveIntegerField(null=True)  # numbers the accounts; null for a bot

    class Meta:
        constraints = [
            models.UniqueConstraint(name="player_number", fields=["series", "number"]),
            models.CheckConstraint(name="player_counts_from_1", condition=Q(number__gte=1)),
            models.CheckConstraint(name="player_has_a_name", condition=~Q(name="")),
        ]

    def __str__(self) -> str:
        return self.name


class BarredName(models.Model):
    """A name that a moderator took from this account, which it can't give to any player again."""

    pk = models.CompositePrimaryKey("account", "folded_name")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    folded_name = models.TextField()

    def __str__(self) -> str:
        return f"Barred name of account {self.account_id}"


class Seat(models.Model):
    """A projection: this player sits in this game. The order of seats is in the snapshot."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")

    class Meta:
        constraints = [models.UniqueConstraint(name="seat_once", fields=["game", "player"])]

    def __str__(self) -> str:
        return f"Player {self.player_id} in {self.game_id}"


class Event(models.Model):
    """Append-only, which `games.append_only` has the database enforce."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.DO_NOTHING, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    move = models.PositiveIntegerField()
    type = models.CharField(max_length=20)
    at = models.DateTimeField()
    seat = models.PositiveIntegerField(null=True)
    player = models.PositiveIntegerField(null=True)
    details = models.TextField()  # JSON: see games.formats.events

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="event_is_in_its_move", condition=Q(move__gte=1, move__lte=F("seq"))
            )
        ]

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"


class Turn(models.Model):
    """A projection: one ended turn."""

    pk = models.CompositePrimaryKey("game", "number")
    game = models.ForeignKey(Game, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    snapshot = models.TextField()

    class Meta:
        constraints = [
            models.CheckConstraint(name="turn_counts_from_1", condition=Q(number__gte=1))
        ]

    def __str__(self) -> str:
        return f"Turn {self.number}"


class UndoPoint(models.Model):
    """A projection, but for `account`: a move of a table game that still stands."""

    pk = models.CompositePrimaryKey("game", "move")
    game = models.ForeignKey(Game, models.CASCADE, related_name="undo_points", db_index=False)
    move = models.PositiveIntegerField()
    snapshot = models.TextField()
    account = models.BigIntegerField(null=True)  # who made the move

    def __str__(self) -> str:
        return f"Move {self.move}"
