from games import models
from games.formats import snapshots
from games.rules.state import Turn
from games.shapes.game import Json
from games.store.game import StoredGame


def turns_after(game: StoredGame, after: int = 0, limit: int | None = None) -> list[Turn]:
    rows = models.Turn.objects.filter(game_id=game.id, number__gt=after).order_by("number")
    return [snapshots.load_turn(text) for text in rows.values_list("snapshot", flat=True)[:limit]]


def show_turn(turn: Turn) -> Json:
    return {
        "number": turn.number,
        "seat": turn.seat,
        "throws": turn.throws,
        "bonus_throws": turn.bonus_throws,
        "total": turn.stood_on if turn.phase == "settled" else None,
        "target": turn.target,
        "hits": turn.hits,
        "damage": turn.damage,
        "resigned": turn.resigned,
        "timed_out": turn.timed_out,
    }
