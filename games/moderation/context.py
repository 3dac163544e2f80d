from dataclasses import dataclass, field
from typing import Any

from games.moderation.models import Action, Report
from spyn_api.accounts.actor import Actor
from spyn_api.accounts.models import Account


@dataclass(frozen=True)
class ModerationContext:
    """Who acts, why, and on which report."""

    moderator: Account
    reason: str
    report: Report | None = None
    submission: str | None = None  # a second entry with the same one is an `IntegrityError`
    recorded: list[Action] = field(default_factory=list)

    @property
    def actor(self) -> Actor:
        return Actor(self.moderator.pk, moderating=True)

    def record(self, kind: Action.Kind, **about: Any) -> Action:
        """Call it in the action's transaction."""
        entry = Action.objects.create(
            moderator=self.moderator,
            moderator_name=self.moderator.username or self.moderator.name,
            kind=kind,
            reason=self.reason,
            submission=None if self.recorded else self.submission,
            **{"report": self.report, **about},
        )
        self.recorded.append(entry)
        return entry
