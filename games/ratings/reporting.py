"""Reporting the name on a profile, and so on the leaderboard."""

from typing import Annotated

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.moderation import account_names
from games.moderation.models import MAX_REASON_LENGTH, Report
from games.moderation.reports import file_about
from games.ratings import profiles
from spyn_api.http import fields
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_CHANGE, operation
from spyn_api.http.shapes import Timestamp, timestamp
from spyn_api.http.view import ApiView


class AccountReportRequest(fields.Strict):
    reason = fields.Text(
        min_length=1, max_length=MAX_REASON_LENGTH, help_text="What is wrong. For moderators only."
    )


class AccountReport(Struct):
    """The receipt for a report."""

    id: Annotated[int, "The number by which moderators know the report."]
    account: Annotated[int, "The reported account's id."]
    reason: Annotated[str, "As sent."]
    created_at: Annotated[Timestamp, "When the report was made."]


class AccountReportsView(ApiView):
    scope = "play"

    @operation(
        "reportAccount",
        "Ratings",
        request=AccountReportRequest,
        responses={201: AccountReport},
        errors=["account_not_found", *ANY_CHANGE],
        limit=Limit("reports", "reports_by_address", shared=True),
    )
    def post(self, request: Request, id: int) -> Response:
        """Report an account's name to the moderators. Whoever may read its profile may.

        The report keeps the name as it is now.
        """
        reason = self.body(AccountReportRequest)["reason"]

        def file() -> str:
            key = str(profiles.readable_account(self.caller, id).pk)
            return str(file_about(account_names.KIND, key, self.caller.id, reason).pk)

        report = Report.objects.get(pk=self.once(file))
        return Response(AccountReport(report.pk, id, reason, timestamp(report.created_at)), 201)
