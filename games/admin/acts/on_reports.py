from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from games.admin.acts.page import ActPage
from games.moderation import actions, obstacles
from games.moderation.actions import Kind, ModerationContext
from games.moderation.models import Report


class Close(ActPage):
    permission = "moderation.close_report"
    status: Report.Status

    def subject(self) -> Report:
        return get_object_or_404(Report, pk=self.kwargs["report"])

    def obstacle(self) -> str | None:
        return obstacles.to_closing(self.subject())

    def act(self, moderation: ModerationContext, values: dict[str, Any]) -> None:
        actions.close_report(moderation, self.subject(), self.status)


class Resolve(Close):
    kind, status = Kind.RESOLVE_REPORT, Report.Status.RESOLVED
    explanation = _("The report was right and has been dealt with. It leaves the queue.")


class Dismiss(Close):
    kind, status = Kind.DISMISS_REPORT, Report.Status.DISMISSED
    explanation = _("The report calls for no action. It leaves the queue.")
