"""What the views of a league share."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from rest_framework.utils.urls import replace_query_param

from games.leagues import access
from games.leagues.models import League
from spyn_api.http.limits import Limit
from spyn_api.http.schema import ANY_CHANGE, describe_path
from spyn_api.http.shapes import Url
from spyn_api.http.view import ApiView, Json

Item = TypeVar("Item")

NEW_LEAGUES = Limit("leagues", "leagues_by_address", shared=True)
SMALL_CHANGES = Limit("league_changes", "league_changes_by_address")
LARGE_CHANGES = Limit("league_changes", "league_changes_by_address", heavy=True)
TABLES = Limit("league_tables", "league_tables_by_address")

ORGANISER_ERRORS = ["league_not_found", "organiser_only", *ANY_CHANGE]

describe_path("/leagues/{id}", UUID, "The league's id.")
describe_path("/members/{member}", int, "The member's id.")
describe_path("/rounds/{round}", int, "The round's number, from 1.")
describe_path("/tables/{table}", int, "The table's number in its round, from 1.")
describe_path("/adjustments/{adjustment}", int, "The adjustment's id.")
describe_path("/games/{game}", UUID, "The game's id.")


class LeagueView(ApiView):
    scope = "leagues"

    def league_id(self) -> UUID:
        try:
            return UUID(self.kwargs["id"])
        except ValueError:
            raise access.league_not_found() from None

    def league(self) -> League:
        return access.find(self.league_id())

    def organise(self, act: Callable[[League], object]) -> Any:
        """An organiser's or deputy's change, under the league's lock. A repeat gets its result."""

        def locked() -> str:
            league = access.lock(self.league_id())
            access.require_runner(league, self.caller)
            return json.dumps(act(league))

        return json.loads(self.once(locked))

    def page(
        self, items: Sequence[Item] | QuerySet[Any], query: Json
    ) -> tuple[list[Item], Url | None]:
        """The items that the query asks for, and the link to the next ones."""
        end = query["after"] + query["limit"]
        found = list(items[query["after"] : end + 1])
        if len(found) <= query["limit"]:
            return found, None
        return found[:-1], Url(replace_query_param(self.request.build_absolute_uri(), "after", end))
