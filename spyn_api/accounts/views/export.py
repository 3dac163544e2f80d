from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from spyn_api.accounts import export, integrations, shapes
from spyn_api.accounts.models import Account
from spyn_api.http.limits import Limit
from spyn_api.http.schema import operation
from spyn_api.http.shapes import serializer_for, timestamp
from spyn_api.http.view import ApiView

export.discover()


class AccountExport(serializers.Serializer[Any]):
    """All that is stored about an account."""

    exported_at = serializers.DateTimeField(help_text="When the document was made.")
    account = serializer_for(shapes.Account)()
    records = serializers.DictField(
        child=serializers.ListField(child=serializers.DictField()),
        help_text="Lists of rows by their kind, such as `games` and `tokens`. They show what is "
        "stored, for people to read, and so their fields follow the storage.",
    )


class AccountExportView(ApiView):
    scope = read_scope = "full"

    @operation(
        "exportAccount",
        "Accounts",
        limit=Limit("account_exports", shared=True, heavy=True),
        responses={200: AccountExport},
        errors=["not_authenticated", "user_needed"],
        download=True,
    )
    def get(self, request: Request) -> Response:
        """Download all that is stored about your account, with no secrets.

        Each game's log is in `exportGame`.
        """
        integrations.check_is_user(self.caller)
        document = {
            "exported_at": timestamp(timezone.now()),
            "account": shapes.account(Account.objects.get(pk=self.caller.id)),
            "records": export.records_of(self.caller.id),
        }
        self.headers["Cache-Control"] = "no-store"
        self.headers["Content-Disposition"] = 'attachment; filename="spyn-account.json"'
        return Response(document)
