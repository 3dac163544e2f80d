from collections.abc import Iterator

from games.formats import export
from games.models import Event
from games.shapes.events import NAMED_TYPES, events_after
from games.shapes.game import Json
from games.store.game import StoredGame
from games.store.load import add_members

_PAGE = 2000


def export_game(game: StoredGame) -> bytes:
    named = Event.objects.filter(game_id=game.id, seq__lte=game.version, type__in=NAMED_TYPES)
    players = sorted({player for player in named.values_list("player", flat=True) if player})
    add_members(game, players)
    return export.dump({player: game.members[player].name for player in players}, _events(game))


def _events(game: StoredGame) -> Iterator[Json]:
    for after in range(0, game.version, _PAGE):
        yield from events_after(game, after, _PAGE)
