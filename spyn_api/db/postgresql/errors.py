"""Sorts PostgreSQL's errors by what the caller can do about them."""

from types import TracebackType
from typing import Any

from django.core.exceptions import BadRequest
from django.db import DataError, OperationalError
from django.db.utils import DatabaseErrorWrapper
from django.utils.translation import gettext_noop
from psycopg import errors

from spyn_api.refusal import Refusal

# Django calls these internal errors, but a retry on another connection may well succeed.
_PASSING = (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout)
_UNSTORABLE = gettext_noop(
    "This server's database can't store one of these characters. Write the text without it."
)


class UnstorableTextError(Refusal, BadRequest, DataError):
    """A 400 in the API and on pages alike."""


class ErrorWrapper(DatabaseErrorWrapper):
    wrapper: Any

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if error is None:
            return
        if isinstance(error, errors.UntranslatableCharacter):
            raise UnstorableTextError("invalid", _UNSTORABLE) from error
        if isinstance(error, _PASSING):
            # A session that began read-only stays so, and its host may no longer be the primary.
            self.wrapper.errors_occurred = True
            self.wrapper.discard_connection()
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)
