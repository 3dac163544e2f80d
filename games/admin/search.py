"""What a moderator types or pastes into a search box."""

import re
from contextlib import suppress
from uuid import UUID

from django.db.models import Q

from games.store import join_codes
from spyn_api.db.folding import fold

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_MAX_ID_DIGITS = 18


def uuid_in(typed: str) -> UUID | None:
    """By itself, or in a link: an invitation, a score sheet or a route of the API."""
    found = _UUID.search(typed)
    with suppress(ValueError):
        return UUID(found[0] if found else typed)
    return None


def by_name(typed: str) -> Q:
    return Q(folded_name__contains=folded) if (folded := fold(typed)) else Q(pk__in=[])


def by_number(typed: str) -> Q:
    return Q(id=int(typed)) if typed.isdecimal() and len(typed) <= _MAX_ID_DIGITS else Q(pk__in=[])


def records(typed: str) -> Q:
    """Reports or audit entries, whether or not their game has been purged."""
    found = by_name(typed) | Q(reason__icontains=typed)
    if uuid := uuid_in(typed):
        found |= Q(game_uuid=uuid)
    if code := join_codes.normalise(typed):
        found |= Q(game_code=code)
    return found
