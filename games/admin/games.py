from typing import Any

import msgspec
from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin import filters, queries, search, wording
from games.admin.read_only import SHOWN_ON_A_PAGE, ReadOnlyAdmin, column, moment_column
from games.admin.timeline import timeline
from games.models import Game, Player
from games.moderation import obstacles
from games.moderation.models import Action, Report
from games.shapes.game import show_game
from games.store import join_codes
from games.store.load import load_game
from spyn_api.accounts.models import Account

EVENTS_ON_A_PAGE = 200


class GameAdmin(ReadOnlyAdmin):
    title = _("Games")
    list_display = [
        column(_("code"), str),
        "players",
        column(_("status"), lambda game: wording.STATUSES[game.status]),
        column(_("dice"), lambda game: wording.DICE[game.dice]),
        moment_column(_("created")),
        moment_column(_("last event"), "updated_at"),
    ]
    list_filter = [filters.GameStatus, filters.Dice, filters.Date]
    lookups = ("participations__account", "seats__player__account", "host", "league")
    search_fields = ["code"]
    search_help_text = _(
        "An id, a code, a link, or part of a title or a name, even a replaced one."
    )
    page_template = "moderation/game.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return queries.games()

    def search(self, typed: str) -> Q:
        if game_id := search.uuid_in(typed):
            return Q(id=game_id)
        games, named = Game.objects.values("id"), search.by_name(typed)
        # A union, since with OR neither database would use the index on the series.
        found = games.filter(code=join_codes.normalise(typed)).union(
            games.filter(series__in=Player.objects.filter(named).values("series")),
            games.filter(title__icontains=typed),
            Report.objects.filter(named).values("game"),
            Action.objects.filter(named).values("game"),
            all=True,
        )
        return Q(id__in=found)

    @admin.display(description=_("players"))
    def players(self, game: Game) -> str:
        title = format_html("<b><bdi>{}</bdi></b><br>", game.title) if game.title else ""
        return format_html("{}{}", title, wording.first_names(game))

    def page(self, request: HttpRequest, row: Game) -> dict[str, Any]:
        game = load_game(row.id)
        shown = msgspec.to_builtins(show_game(game, None))
        players = Player.objects.filter(series=row.series_id).select_related("account", "named_by")
        seated = {p.number: p for p in players.filter(number__in=game.state.players)}
        unseated = players.exclude(number__in=game.state.players).order_by("-number")
        accounts = Account.objects.in_bulk({one.account_id for one in game.seated()} - {None})
        seats = [
            seat
            | {
                "player": seated[seat["id"]],
                "account": accounts.get(game.players[seat["id"]].account_id),
                "removable": not obstacles.to_removing(game.state, seat["id"]),
            }
            for seat in shown["players"]
        ]
        pages = Paginator(range(game.version), EVENTS_ON_A_PAGE)
        page = pages.get_page(request.GET.get("page"))
        return {
            "title": gettext("Game %(code)s") % {"code": row.code},
            "game": row,
            "shown": shown,
            "cancellable": not obstacles.to_cancelling(game.state),
            "unlistable": not obstacles.to_unlisting(game.state),
            "house_rules": _house_rules(shown["rules"]),
            "seats": seats,
            "unseated": unseated[:EVENTS_ON_A_PAGE],
            "former_names": queries.former_names().filter(player__series=row.series_id)[
                :EVENTS_ON_A_PAGE
            ],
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
