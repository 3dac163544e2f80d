"""Taking a name or a title out of everything that is served.

Each game changes in a transaction of its own, so call these outside any.
"""

from datetime import datetime
from uuid import UUID

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, TextField, Value, When
from django.db.models.functions import Cast, Concat

from games.models import Block, Event, FormerName, Game, Player
from games.moderation.batches import change_each, newest_first
from games.moderation.subjects import Named
from games.play.change import Change
from games.play.names import retitle
from games.rules import commands as c
from games.store.load import ever_in
from spyn_api.accounts.actor import SERVER, Actor
from spyn_api.db.folding import fold, named

_PLAIN = "Player"


def plain_name(number: int) -> str:
    return f"{_PLAIN} {number}"


def name_of(player: Player) -> Named:
    """A locked name is a moderator's or the server's, whatever `named_by` says of an old one."""
    return Named(player.name, None if player.name_locked else player.named_by_id)


def title_of(game: Game) -> Named:
    return Named(game.title or "", game.titled_by_id)


def players_called(name: Named) -> QuerySet[Player]:
    """Those to whom its author gave this name."""
    chosen = Player.objects.filter(named_by=name.author_id or 0, name_locked=False)
    return chosen.filter(folded_name=fold(name.text))


def formerly_called(name: Named) -> QuerySet[FormerName]:
    return FormerName.objects.filter(named_by=name.author_id or 0, folded_name=fold(name.text))


def games_titled(title: Named, series_id: int | None = None) -> list[UUID]:
    """Those to which its author gave this title, and the rounds of one series that have it."""
    games = Game.objects.filter(title__isnull=False)
    rows = {*games.filter(titled_by=title.author_id or 0).values_list("id", "title")}
    rows |= {*games.filter(series=series_id or 0).values_list("id", "title")}
    return [game_id for game_id, text in rows if fold(text or "") == fold(title.text)]


def overwrite_title(
    title: Named, new_title: str | None, actor: Actor, series_id: int | None = None
) -> None:
    def step(change: Change) -> None:
        if fold(change.game.title or "") == fold(title.text):
            retitle(change, new_title)

    change_each(lambda: games_titled(title, series_id), actor, step)


def overwrite(
    players: QuerySet[Player],
    name: str = "",
    *,
    actor: Actor = SERVER,
    lock: Q | None = None,
    resumable_since: datetime | None = None,
) -> None:
    """Renames the players, by default to their plain names.

    Those that match `lock`, by default all, can't be renamed again. With `resumable_since`, the
    names keep their authors, so that a second run finds them, and no game is told twice.
    """
    columns: dict[str, object] = {"name": _numbered(_PLAIN), "folded_name": _numbered(fold(_PLAIN))}
    columns |= named(name) if name else {}
    columns["name_locked"] = Case(When(lock, then=True), default=F("name_locked")) if lock else True
    if not resumable_since:
        columns["named_by"] = None
    for series_id in sorted({*players.values_list("series", flat=True)}):
        _overwrite_in(series_id, players, columns, actor, resumable_since)


def _overwrite_in(
    series_id: int,
    players: QuerySet[Player],
    columns: dict[str, object],
    actor: Actor,
    since: datetime | None,
) -> None:
    numbers: set[int] = set()
    players = players.filter(series=series_id)

    def step(change: Change) -> None:
        game = change.game
        if not numbers:
            numbers.update(players.values_list("number", flat=True))
            FormerName.objects.filter(player__in=players).delete()
            players.update(**columns)
            current = Player.objects.filter(pk=OuterRef("player")).values("name")
            Block.objects.filter(player__series=series_id).update(name=Subquery(current))
        for number in sorted(ever_in(game, numbers) - _told(game.id, since)):
            change.apply(c.Rename(number))

    def rounds() -> list[UUID]:
        """One that isn't over goes first, and so is told in the renaming's own transaction."""
        games = Game.objects.filter(series=series_id)
        return [*dict.fromkeys(newest_first(games.filter(ended_at=None)) + newest_first(games))]

    change_each(rounds, actor, step)


def _told(game_id: UUID, since: datetime | None) -> set[int | None]:
    if since is None:
        return set()
    renamings = Event.objects.filter(game_id=game_id, type="renamed", account=None, at__gte=since)
    return {*renamings.values_list("player", flat=True)}


def _numbered(word: str) -> Concat:
    return Concat(Value(f"{word} "), Cast("number", TextField()), output_field=TextField())
