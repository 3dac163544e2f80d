from games.moderation.models import Report
from games.store.game import StoredGame
from games.store.load import add_members


def file_report(game: StoredGame, reporter_id: int, player: int | None, reason: str) -> Report:
    report = Report(game_id=game.id, reporter_id=reporter_id, reason=reason)
    report.account_id = game.host_id
    if player is not None:
        add_members(game, [player])
        member = game.members[player]
        report.player_id, report.name = member.row_id, member.name
        if member.holder is not None:  # a bot's name is the host's doing
            report.account_id = member.account_id
    report.save()
    return report
