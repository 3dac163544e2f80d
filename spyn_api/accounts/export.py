"""All that is stored about an account. Each app names its tables in `account_export.py`."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from django.db.models import Model
from django.utils.module_loading import autodiscover_modules

from spyn_api.http.shapes import timestamp


class Section(NamedTuple):
    model: type[Model]
    by: str
    fields: Sequence[str]

    def rows(self, account_id: int) -> msgspec.Raw:
        """Encoded one by one, so that a long list takes no more memory than its text."""
        own = self.model._base_manager.filter(**{self.by: account_id}).order_by("pk")
        names = [field.replace("__", "_") for field in self.fields]
        rows = (
            msgspec.json.encode(dict(zip(names, map(_as_served, row), strict=True)))
            for row in own.values_list(*self.fields).iterator()
        )
        return msgspec.Raw(b"[%s]" % b",".join(rows))


sections: dict[str, Section] = {}
left_out: dict[type[Model], str] = {}


def include(name: str, model: type[Model], *, by: str = "account", fields: Sequence[str]) -> None:
    """The rows whose `by` is the account. Name no secret, and nothing private to someone else."""
    sections[name] = Section(model, by, fields)


def leave_out(model: type[Model], why: str) -> None:
    """For a table that refers to accounts. A test fails on one that is in neither list."""
    left_out[model] = why


def records_of(account_id: int) -> dict[str, msgspec.Raw]:
    return {name: section.rows(account_id) for name, section in sorted(sections.items())}


def _as_served(value: Any) -> Any:
    return timestamp(value) if isinstance(value, datetime) else value


def discover() -> None:
    autodiscover_modules("account_export")
