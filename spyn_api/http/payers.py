"""Whom a request counts against: its account and its address, or with an app's key the app."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from spyn_api.accounts.actor import Actor
from spyn_api.http.addresses import client_address
from spyn_api.http.limits import Limit


class Quota(NamedTuple):
    """One caller's allowance under one of `SPYN_RATES`."""

    rate: str
    who: object
    times: int = 1

    @property
    def size(self) -> tuple[int, int]:
        """How much, in how many seconds."""
        most, seconds = settings.SPYN_RATES[self.rate]
        return most * self.times, seconds


class Payer(NamedTuple):
    address: str
    account_id: int | None = None
    app_id: int | None = None  # only if the request came with that app's key

    @classmethod
    def of(cls, request: HttpRequest) -> "Payer":
        address, actor = client_address(request), getattr(request, "user", None)
        if not isinstance(actor, Actor):
            return cls(address)
        return cls(address, actor.id, actor.app_id if actor.by_key else None)

    def quotas(self, limit: Limit) -> list[Quota]:
        """The account's comes first, so that one person can't use up their neighbours' share."""
        if not settings.SPYN_THROTTLE:
            return []
        if self.app_id:
            return self._quotas_in_an_app(limit)
        own = limit.by_account and self.account_id
        quotas = [Quota(str(limit.by_account), self.account_id)] if own else []
        return [*quotas, Quota(limit.by_address, self.address)] if limit.by_address else quotas

    def _quotas_in_an_app(self, limit: Limit) -> list[Quota]:
        if not limit.by_address:
            return [Quota(limit.by_account, self.account_id)] if limit.by_account else []
        app = Quota(limit.by_address, ("app", self.app_id), settings.SPYN_APP_SHARE)
        if self.account_id == self.app_id:
            return [app]
        return [Quota(limit.by_account or limit.by_address, self.account_id), app]
