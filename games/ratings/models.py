"""All here follows from results, but for `RatingRow.barred` and `HardDecisions`."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models import Result
from games.ratings.rating import DEVIATION, START, Estimate

MAY_BE_RANKED = Q(public=True, qualified=True, barred=False)


class Estimated(models.Model):
    mean = models.FloatField(default=START)
    deviation = models.FloatField(default=DEVIATION)
    games = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.mean, self.deviation, self.games)


class RatingStep(Estimated):
    """An account's rating after one rated game."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="+", db_index=False)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    ended_at = models.DateTimeField(db_index=True)  # the result's, for the indexes

    class Meta:
        constraints = [models.UniqueConstraint(name="step_once", fields=["result", "account"])]
        indexes = [models.Index(name="step_by_account", fields=["account", "ended_at", "result"])]


class RatingRow(Estimated):
    """An account's latest step, and what decides whether the leaderboard shows it.

    The three flags keep everyone else out of the leaderboard's index, so that a page costs the
    same however many accounts are private or have stopped playing.
    """

    account = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    played_at = models.DateTimeField(null=True)
    public = models.BooleanField(default=False)  # a copy of the account's
    qualified = models.BooleanField(default=False)  # enough games, and a recent one
    barred = models.BooleanField(default=False)  # by a moderator

    class Meta:
        indexes = [
            models.Index(name="standing_rank", fields=["mean", "account"], condition=MAY_BE_RANKED),
            models.Index(name="standing_barred", fields=["account"], condition=Q(barred=True)),
        ]


class HardDecisions(models.Model):
    """How many hard decisions an account met in a duel, and how many of them it got wrong."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="+", db_index=False)
    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField(db_index=True)
    met = models.PositiveIntegerField()
    missed = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "hard decisions"
        constraints = [models.UniqueConstraint(name="hard_once", fields=["result", "account"])]
