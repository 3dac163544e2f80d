"""Taking a name out of everything that is served."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import QuerySet, TextField, Value
from django.db.models.functions import Cast, Concat

from games.models import Game, Player
from games.play.change import Change
from games.rules import commands as c
from games.store.game import StoredGame
from games.store.load import ever_in
from spyn_api.db.folding import fold, named

_PLAIN = "Player"


def plain_name(player: Player) -> str:
    return f"{_PLAIN} {player.number}"


def _numbered(word: str) -> Concat:
    return Concat(Value(f"{word} "), Cast("number", TextField()), output_field=TextField())


def games_of(players: QuerySet[Player]) -> QuerySet[Game]:
    """Every round of these players' series: those to lock before `overwrite`."""
    return Game.objects.filter(series__in=players.values("series"))


def overwrite(players: QuerySet[Player], locked: Iterable[StoredGame], name: str = "") -> None:
    """Renames the players for good, by default to their plain names, and tells their games."""
    by_series: dict[int, set[int]] = defaultdict(set)
    for series_id, number in players.values_list("series", "number"):
        by_series[series_id].add(number)
    if name:
        players.update(**named(name), name_locked=True)
    else:
        players.update(
            name=_numbered(_PLAIN), folded_name=_numbered(fold(_PLAIN)), name_locked=True
        )
    for game in locked:
        change = Change(game, forced=True)
        for number in sorted(ever_in(game, by_series[game.series_id])):
            change.apply(c.Rename(number))
        change.save()
