"""The actions that a report's page offers: those that can still apply, against whom it blames."""

from collections.abc import Iterator
from uuid import UUID

from games.moderation import obstacles, replacing
from games.moderation.models import Action, Report
from games.moderation.replacing import Offence
from games.store.load import load_game
from spyn_api.accounts.models import Account

Kind = Action.Kind
Offer = tuple[Action.Kind, str, list[object]]  # with its URL's name and arguments


def offence_in(report: Report) -> Offence | None:
    if report.subject_kind:
        return replacing.in_subject(report.subject_kind, report.subject_key, report)
    if report.game and report.player:
        return replacing.in_name(report.player, report)
    return replacing.in_title(report.game, report) if report.game and report.name else None


def for_report(report: Report, offence: Offence | None, moderator: Account) -> Iterator[Offer]:
    if offence and not offence.is_dealt_with():
        yield replacement(report)
    if report.game_id:
        yield from _on_the_game(report, report.game_id)
    account = report.account if report.blames_its_account else None
    if account and may_sanction(moderator, account) and not account.is_banned:
        yield Kind.BAN, "ban", [account.pk]


def may_sanction(moderator: Account, account: Account) -> bool:
    """Nobody locks themselves out, and moderators don't settle quarrels by banning each other."""
    outranks = moderator.is_superuser or not account.is_staff
    return outranks and account != moderator and not account.deleted_at


def replacement(report: Report) -> Offer:
    if report.subject_kind:
        return Kind.REPLACE_NAME, "replace_subject", [report.subject_kind, report.subject_key]
    if report.player:
        return Kind.REPLACE_NAME, "replace_name", [report.game_id, report.player.number]
    return Kind.REPLACE_TITLE, "replace_title", [report.game_id]


def _on_the_game(report: Report, game_id: UUID) -> Iterator[Offer]:
    game = load_game(game_id)
    if report.player and not obstacles.to_removing(game.state, number := report.player.number):
        player = game.players[number]
        if player.holder is None or (
            report.blames_its_account and player.account_id == report.account_id
        ):
            yield Kind.REMOVE_PLAYER, "remove_player", [game_id, number]
    if not obstacles.to_cancelling(game.state):
        yield Kind.CANCEL_GAME, "cancel_game", [game_id]
    if not obstacles.to_unlisting(game.state):
        yield Kind.UNLIST_GAME, "unlist_game", [game_id]
