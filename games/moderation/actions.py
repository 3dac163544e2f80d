"""What a moderator can do to games, accounts and reports. Each commits with its audit entry."""

from datetime import datetime
from uuid import UUID

from django.contrib.auth.models import Group
from django.db.models import F

from games.models import Game
from games.moderation import departures, group, obstacles
from games.moderation.context import ModerationContext
from games.moderation.models import Action, Report
from games.play import hosting, seating
from games.play.change import changing
from games.rules import commands as c
from games.store.game import StoredGame
from spyn_api.accounts import bans
from spyn_api.accounts.models import Account
from spyn_api.db.transaction import write_transaction

__all__ = ["Kind", "ModerationContext"]

Kind = Action.Kind


def cancel_game(moderation: ModerationContext, game_id: UUID) -> None:
    with changing(game_id, moderation.actor, forced=True) as change:
        obstacles.refuse(obstacles.to_cancelling(change.game.state))
        change.apply(c.Cancel("moderator"))
        moderation.record(Kind.CANCEL_GAME, game_id=game_id)


def unlist_game(moderation: ModerationContext, game_id: UUID) -> None:
    with changing(game_id, moderation.actor, forced=True) as change:
        obstacles.refuse(obstacles.to_unlisting(change.game.state))
        change.apply(c.Unlist())
        Game.objects.filter(pk=game_id).update(barred_from_lobby=True)
        moderation.record(Kind.UNLIST_GAME, game_id=game_id)


def remove_player(moderation: ModerationContext, game_id: UUID, player: int) -> None:
    with changing(game_id, moderation.actor, forced=True) as change:
        state = change.game.state
        obstacles.refuse(obstacles.to_removing(state, player))
        stored = change.game.players[player]
        no_heir = is_hosts_last_seat(change.game, player) and not hosting.pass_on(change)
        if state.status == "playing":
            change.apply(c.Resign(state.players.index(player), "moderator"))
        else:
            seating.vacate(change, [player])
            if no_heir:
                change.apply(c.Cancel("moderator"))
        # Whoever holds an open seat only keeps it for someone else.
        holder = None if player in state.open else stored.account_id
        moderation.record(Kind.REMOVE_PLAYER, game_id=game_id, account_id=holder, name=stored.name)


def is_hosts_last_seat(game: StoredGame, player: int) -> bool:
    state = game.state
    own = [
        number
        for seat, number in enumerate(state.players)
        if game.holds(game.host_id, seat) and (not state.lives or state.lives[seat])
    ]
    return own == [player] and not departures.is_league_table(game)


def ban(moderation: ModerationContext, account: Account, until: datetime) -> None:
    """The account stops at once. It then leaves its games, one transaction for each."""
    bans.ban(
        account.pk,
        until,
        lambda: moderation.record(Kind.BAN, account=account, name=account.name, until=until),
        check=lambda: _lock_as_read(account),
    )


def unban(moderation: ModerationContext, account: Account) -> None:
    with write_transaction():
        _lock_as_read(account)
        banned = Account.objects.filter(pk=account.pk, banned_until__isnull=False)
        if banned.update(banned_until=None):
            moderation.record(Kind.UNBAN, account=account, name=account.name)


def _lock_as_read(account: Account) -> None:
    """Refuses if another moderator has changed the ban since `account` was read."""
    stored = Account.objects.select_for_update(no_key=True).get(pk=account.pk)
    obstacles.refuse(obstacles.has_changed(account.banned_until, stored.banned_until))


def close_report(moderation: ModerationContext, report: Report, status: Report.Status) -> None:
    kind = Kind.RESOLVE_REPORT if status == Report.Status.RESOLVED else Kind.DISMISS_REPORT
    with write_transaction():
        report = Report.objects.select_for_update(no_key=True).get(pk=report.pk)
        obstacles.refuse(obstacles.to_closing(report))
        Report.objects.filter(pk=report.pk).update(status=status)
        game = {"game_uuid": report.game_uuid, "game_code": report.game_code}
        moderation.record(kind, report=report, game_id=report.game_id, name=report.name, **game)


def set_moderator(moderation: ModerationContext, account: Account, *, moderates: bool) -> None:
    moderators = Group.objects.get(name=group.NAME)
    with write_transaction():
        # A new epoch, or a session from before would come back with the next appointment.
        if Account.objects.filter(pk=account.pk, is_staff=not moderates).update(
            is_staff=moderates,
            is_superuser=moderates and account.is_superuser,
            session_epoch=F("session_epoch") + 1,
        ):
            (account.groups.add if moderates else account.groups.remove)(moderators)
            kind = Kind.APPOINT if moderates else Kind.STAND_DOWN
            moderation.record(kind, account=account, name=account.name)
