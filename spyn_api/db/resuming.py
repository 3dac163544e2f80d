"""Work in many transactions, which any server finishes if the one that began it dies.

Its row has a `resume_at`, set with the first transaction and cleared after the last.
"""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.utils import timezone

from spyn_api.db.transaction import write_transaction

# Work that takes longer may be done by two servers at once, which it must bear.
TAKEN_OVER_AFTER = timedelta(seconds=20)
SECONDS_BETWEEN_LOOKS = 10.0

logger = logging.getLogger(__name__)


def deadline() -> datetime:
    return timezone.now() + TAKEN_OVER_AFTER


def resume_next(rows: QuerySet[Any], finish: Callable[[int], None]) -> float:
    """One step of a background loop. Returns the seconds until the next."""
    overdue = rows.filter(resume_at__lte=timezone.now())
    pk = overdue.order_by("resume_at").values_list("pk", flat=True).first()
    if pk is None:
        return SECONDS_BETWEEN_LOOKS
    with write_transaction():
        claimed = overdue.filter(pk=pk).update(resume_at=deadline())
    try:
        if claimed:
            finish(pk)
    except (OperationalError, InterfaceError):
        raise  # no fault of this row's
    except Exception:
        logger.exception(
            "The work on %s %s failed, and will be tried again.", rows.model.__name__, pk
        )
    return 0
