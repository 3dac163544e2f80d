"""A list of members as a request brings it, and which of its names the league has already."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from rest_framework import serializers

from games.api.queries import Query
from games.leagues.models import MAX_MEMBERS, League
from games.leagues.name_lists import read_names
from spyn_api.db.folding import fold
from spyn_api.http import fields
from spyn_api.refusal import Refusal

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Windows calls a CSV file Excel's.
FILE_TYPES = ("text/csv", "text/tab-separated-values", "application/vnd.ms-excel", XLSX)


class AddMembersQuery(Query):
    preview = serializers.BooleanField(
        default=False, help_text="Add nobody, and answer 200 with the names as they were read."
    )
    skip_existing = serializers.BooleanField(
        default=False, help_text="Add only the names that the league doesn't have."
    )


class ListedName(Struct):
    """A name on a list."""

    name: Annotated[str, "As it was read."]
    existing: Annotated[int | None, "The id of a member of that name, in any accents or case."]


class MemberPreview(Struct):
    """What a list holds."""

    results: Annotated[list[ListedName], "In the list's order."]


def names_in_file(content: bytes, charset: str) -> list[str]:
    entries, field, names = read_names(content, charset), fields.Name(), []
    if len(entries) > MAX_MEMBERS:
        raise Refusal("league_full", "A league takes %(limit)s members at most.", limit=MAX_MEMBERS)
    for line, name in entries:
        try:
            names.append(field.run_validation(name))
        except serializers.ValidationError as error:
            why = " ".join(map(str, error.detail))
            raise Refusal(
                "invalid",
                "The name on line %(line)s can't be used. %(why)s",
                field="names",
                line=line,
                why=why,
            ) from None
    return names


def compared(league: League, names: Sequence[str]) -> list[ListedName]:
    """Each member answers to one line at most, so a list's second Ana is new to a league of one."""
    called: defaultdict[str, list[int]] = defaultdict(list)
    for pk, name, label in league.members.order_by("pk").values_list("pk", "name", "label"):
        for key in {fold(name), fold(label)}:  # the standings' CSV has labels
            called[key].append(pk)
    listed, found = [], set[int | None]()
    for name in names:
        existing = next((pk for pk in called[fold(name)] if pk not in found), None)
        found.add(existing)
        listed.append(ListedName(name, existing))
    return listed
