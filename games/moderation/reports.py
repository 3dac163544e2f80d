"""Filing a report. It keeps the name as it is now, and falls on whoever chose it."""

from games.models import Game, Player
from games.moderation import names, subjects
from games.moderation.models import Report
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from games.store.load import player_ever_in


def file_report(game: StoredGame, reporter_id: int, player: int | None, reason: str) -> Report:
    report = Report(game_id=game.id, reporter_id=reporter_id, reason=reason)
    if player is None:
        named, holder = names.title_of(Game.objects.get(pk=game.id)), game.host_id
    else:
        stored = player_ever_in(game, player)
        named, holder = names.name_of(Player.objects.get(pk=stored.row_id)), stored.account_id
        report.player_id = stored.row_id
    report.name, report.account_id = named.text, named.author_id or holder
    report.holder_id = holder if holder != report.account_id else None
    report.save()
    return report


def file_about(kind: str, key: str, reporter_id: int, reason: str) -> Report:
    """For a name that `subjects` knows."""
    if (named := subjects.describe(kind, key)) is None:
        raise Refusal("not_found", "This name is no longer in use, so it needs no report.")
    return Report.objects.create(
        subject_kind=kind,
        subject_key=key,
        name=named.text,
        account_id=named.author_id,
        reporter_id=reporter_id,
        reason=reason,
    )
