from contextlib import suppress
from typing import Any
from uuid import UUID

import msgspec
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin
from games.admin.timeline import timeline
from games.models import Game, Player
from games.shapes.game import show_game
from games.store import join_codes
from games.store.load import load_game
from spyn_api.db.folding import fold

EVENTS_ON_A_PAGE = 200


class GameAdmin(ReadOnlyAdmin):
    title = _("Games")
    list_display = ["shown_code", "players", "shown_status", "shown_dice", "created", "last_event"]
    list_filter = [filters.GameStatus, filters.Dice, filters.Date]
    lookups = ("seats__player__account", "host")
    search_fields = ["code"]  # turns the box on; `get_search_results` does the search
    search_help_text = _("An id, a code, or part of a player's name.")
    page_template = "moderation/game.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return queries.games()

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (typed := search_term.strip()):
            return queryset, False
        with suppress(ValueError):
            return queryset.filter(id=UUID(typed)), False
        # A union, since with OR neither database would use the index on the series.
        found = Game.objects.filter(code=join_codes.normalise(typed)).values("id")
        if folded := fold(typed):
            named = Player.objects.filter(folded_name__contains=folded).values("series")
            found = found.union(Game.objects.filter(series__in=named).values("id"), all=True)
        return queryset.filter(id__in=found), False

    @admin.display(description=_("code"))
    def shown_code(self, game: Game) -> str:
        return game.code

    @admin.display(description=_("players"))
    def players(self, game: Game) -> str:
        return wording.first_names(game)

    @admin.display(description=_("status"))
    def shown_status(self, game: Game) -> str:
        return str(wording.STATUSES[game.status])

    @admin.display(description=_("dice"))
    def shown_dice(self, game: Game) -> str:
        return str(wording.DICE[game.dice])

    @admin.display(description=_("created"))
    def created(self, game: Game) -> str:
        return wording.moment(game.created_at)

    @admin.display(description=_("last event"))
    def last_event(self, game: Game) -> str:
        return wording.moment(game.updated_at)

    def page(self, request: HttpRequest, row: Game) -> dict[str, Any]:
        game = load_game(row.id)
        shown = msgspec.to_builtins(show_game(game, None))
        players = Player.objects.filter(series=row.series_id).select_related("account")
        seated = {p.number: p for p in players.filter(number__in=game.state.players)}
        unseated = players.exclude(number__in=game.state.players).order_by("-number")
        pages = Paginator(range(game.version), EVENTS_ON_A_PAGE)
        page = pages.get_page(request.GET.get("page"))
        return {
            "title": gettext("Game %(code)s") % {"code": row.code},
            "game": row,
            "shown": shown,
            "is_over": game.state.is_over,
            "house_rules": _house_rules(shown["rules"]),
            "seats": [(seat, seated[seat["id"]]) for seat in shown["players"]],
            "unseated": unseated[:EVENTS_ON_A_PAGE],
            "timeline": list(timeline(game, page.start_index() - 1, EVENTS_ON_A_PAGE)),
            "page": page,
            "page_numbers": list(pages.get_elided_page_range(page.number)),
            "reports": queries.reports().filter(game=row)[:SHOWN_ON_A_PAGE],
            "actions": queries.actions().filter(game=row)[:SHOWN_ON_A_PAGE],
        }


def _house_rules(rules: dict[str, Any]) -> list[str]:
    names = {
        "hit_faces": gettext("hit faces"),
        "bonus_chaining": gettext("bonus chaining"),
        "overflow_carry": gettext("overflow carry"),
    }
    chosen = [gettext("chosen targets")] if rules["targeting"] == "choose" else []
    return chosen + [name for rule, name in names.items() if rules[rule]]
