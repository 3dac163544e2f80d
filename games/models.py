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
MAX_TITLE_LENGTH = 80


class Series(models.Model):
    """A game and its rematches, which share their players."""

    # Once a seat has changed hands, the players no longer show every number that was given out.
    last_holder = models.PositiveIntegerField(db_default=0)

    class Meta:
        verbose_name_plural = "series"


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

    title = models.CharField(max_length=MAX_TITLE_LENGTH, null=True)  # noqa: DJ001 (null is served)
    titled_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )

    ref = models.CharField(max_length=200, null=True)  # noqa: DJ001 (the creator's own id for it)
    creator = models.BigIntegerField(null=True)  # an account, kept only with a `ref`
    creator_app = models.BigIntegerField(null=True)

    league = models.UUIDField(null=True)
    rated = models.BooleanField(db_default=False)
    is_match = models.BooleanField(db_default=False)  # no host, and fixed seats and options
    locked = models.BooleanField(db_default=False)  # its league's round is closed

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
    is_full = models.BooleanField(db_default=False)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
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
            models.Index(
                name="game_by_ref", fields=["ref", "created_at"], condition=Q(ref__isnull=False)
            ),
            models.Index(
                name="game_titled", fields=["titled_by"], condition=Q(titled_by__isnull=False)
            ),
            models.Index(
                name="game_lobby", fields=["created_at"], condition=Q(listed=True, status="waiting")
            ),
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
    named_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="names_chosen"
    )
    # Whoever sat down last as this player. `Seat` says who holds them in each game.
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


class FormerName(models.Model):
    """A name that a player went by before a renaming. Only moderators see it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=200)
    folded_name = FoldedName()
    named_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    until = models.DateTimeField(default=timezone.now)


class Seat(models.Model):
    """Who sits in a game, which is a projection, and which account holds them there."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    holder = models.PositiveIntegerField(null=True)
    began_by = models.BigIntegerField(null=True)  # the account at the start, if another took over

    class Meta:
        constraints = [models.UniqueConstraint(name="seat_once", fields=["game", "player"])]


class Participation(models.Model):
    """An account that hosts, sits in or watches a game. Its list of games is read from here."""

    pk = models.CompositePrimaryKey("game", "account")
    game = models.ForeignKey(Game, models.CASCADE, related_name="participations", db_index=False)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    watching = models.BooleanField(db_default=False)  # the one column that is no projection
    app = models.BigIntegerField(null=True)
    created_at = models.DateTimeField()  # this and `ended_at` are the game's
    ended_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(name="part_by_age", fields=["account", "created_at"]),
            models.Index(name="part_by_end", fields=["account", "ended_at"]),
            models.Index(
                name="part_app_by_age", fields=["app", "created_at"], condition=Q(app__isnull=False)
            ),
            models.Index(
                name="part_app_by_end", fields=["app", "ended_at"], condition=Q(app__isnull=False)
            ),
            models.Index(name="part_watching", fields=["game"], condition=Q(watching=True)),
        ]


class Block(models.Model):
    """One for each player blocked, even of the same account, so that it gives no alias away."""

    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=200)  # served once the player has been purged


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
    actor = models.IntegerField(null=True)  # as served: a holder's number, or 0
    account = models.BigIntegerField(null=True)  # who caused it; for moderators only

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="event_is_in_its_move", condition=Q(move__gte=1, move__lte=F("seq"))
            )
        ]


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


class UndoPoint(models.Model):
    """A projection, but for `account`: a move of a table game that still stands."""

    pk = models.CompositePrimaryKey("game", "move")
    game = models.ForeignKey(Game, models.CASCADE, related_name="undo_points", db_index=False)
    move = models.PositiveIntegerField()
    snapshot = models.TextField()
    account = models.BigIntegerField(null=True)  # who made the move


class Result(models.Model):
    """A finished game. It is written with the last move, and outlives a purge of the game."""

    game_id = models.UUIDField(primary_key=True)
    ended_at = models.DateTimeField(db_index=True)
    dice = models.CharField(max_length=6)
    rules = models.TextField()  # JSON
    advice = models.BooleanField()
    imported = models.BooleanField()
    rated = models.BooleanField()
    league = models.UUIDField(null=True)
    player_count = models.PositiveIntegerField()
    consented = (
        models.BooleanField()
    )  # every seat agreed to play; false where no record is at stake


class Placing(models.Model):
    """How one seat fared."""

    pk = models.CompositePrimaryKey("result", "seat")
    result = models.ForeignKey(Result, models.CASCADE, related_name="placings", db_index=False)
    seat = models.PositiveIntegerField()
    player = models.PositiveIntegerField()
    # With server dice, whoever began the game in this seat.
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="placings"
    )
    place = models.PositiveIntegerField()
    damage_dealt = models.PositiveIntegerField()
    bot = models.CharField(max_length=10, blank=True)
    counted = models.BooleanField()  # in the account's record
    resigned = models.BooleanField()
    taken_over = models.BooleanField()
    timed_out = models.BooleanField()  # known where it is counted
    # These three are filled in afterwards, by `games.ratings`.
    chose = models.BooleanField(db_default=True)  # false if a duel ended before its first choice
    giveaway = models.FloatField(null=True)
    rating_change = models.IntegerField(null=True)


class OutboxEntry(models.Model):
    """What others must hear of one change. `games.jobs.outbox` hands it on and deletes it."""

    game_id = models.UUIDField()
    first_seq = models.PositiveIntegerField()
    last_seq = models.PositiveIntegerField()
    created_at = models.DateTimeField()
    league = models.UUIDField(null=True)
    outcome = models.CharField(max_length=9, blank=True)  # finished, cancelled or reopened
    apps = models.JSONField()  # the apps' accounts, which hear of every event
    told = models.JSONField()  # [seq, [account, ...]] for each event that accounts hear of
    news = models.JSONField(db_default=[], default=list)  # see `games.play.news`

    class Meta:
        verbose_name_plural = "outbox entries"
