"""What a moderator can do. Each action commits together with its entry in the audit log."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.auth.models import Group
from django.db.models import Q

from games.models import BarredName, Game, Player
from games.moderation import departures, group, names
from games.moderation.locking import lock_games
from games.moderation.models import Action, Report
from games.play.change import changing
from games.rules import commands as c
from games.rules.engine import check_not_over
from games.rules.lobby import seat_of
from games.rules.refusal import Refusal
from spyn_api.accounts.models import Account
from spyn_api.db.folding import fold, named
from spyn_api.db.transaction import write_transaction

Kind = Action.Kind


@dataclass(frozen=True)
class ModerationContext:
    """Who acts, why, and on which report."""

    moderator: Account
    reason: str
    report: Report | None = None

    def record(self, kind: Kind, **about: Any) -> None:
        Action.objects.create(
            moderator=self.moderator,
            moderator_name=self.moderator.username or self.moderator.name,
            kind=kind,
            reason=self.reason,
            **{"report": self.report, **about},
        )


def cancel_game(moderation: ModerationContext, game_id: UUID) -> None:
    with changing(game_id, forced=True) as change:
        change.apply(c.Cancel("moderator"))
        moderation.record(Kind.CANCEL_GAME, game_id=game_id, account_id=change.game.host_id)


def unlist_game(moderation: ModerationContext, game_id: UUID) -> None:
    with changing(game_id, forced=True) as change:
        if not change.game.state.options.listed:
            raise Refusal("wrong_phase", "This game is already off the lobby.")
        change.apply(c.Unlist())
        Game.objects.filter(pk=game_id).update(barred_from_lobby=True)
        moderation.record(Kind.UNLIST_GAME, game_id=game_id, account_id=change.game.host_id)


def remove_player(moderation: ModerationContext, game_id: UUID, player: int) -> None:
    with changing(game_id, forced=True) as change:
        state = change.game.state
        check_not_over(state)
        seat, member = seat_of(state, player), change.game.members[player]
        change.apply(c.Leave(player) if state.status == "waiting" else c.Resign(seat, "moderator"))
        moderation.record(
            Kind.REMOVE_PLAYER, game_id=game_id, account_id=member.account_id, name=member.name
        )


def replace_name(moderation: ModerationContext, game: Game, player: Player, new_name: str) -> None:
    """In the whole series, and wherever else the same account goes by that name."""
    same = Q(pk=player.pk)
    if player.account_id:
        same |= Q(account=player.account_id, folded_name=player.folded_name)
    author_id = game.host_id if player.holder is None else player.account_id  # hosts name bots
    players = Player.objects.filter(same)
    with write_transaction():
        locked = lock_games([names.games_of(players)], author_id)
        names.overwrite(players, locked, new_name)
        new_name = new_name or names.plain_name(player)
        if author_id:
            _bar(author_id, player.name, new_name)
            # They may have changed it since the report, meaning to change it back.
            if moderation.report and moderation.report.player_id == player.pk:
                _bar(author_id, moderation.report.name, new_name)
        moderation.record(
            Kind.REPLACE_NAME, game=game, account_id=author_id, name=player.name, new_name=new_name
        )


def _bar(account_id: int, name: str, new_name: str) -> None:
    BarredName.objects.get_or_create(account_id=account_id, folded_name=fold(name))
    BarredName.objects.filter(account=account_id, folded_name=fold(new_name)).delete()
    # Or it would be back with the account's next seat.
    Account.objects.filter(pk=account_id, folded_name=fold(name)).update(**named(new_name))


def ban(moderation: ModerationContext, account: Account, until: datetime) -> None:
    with write_transaction():
        games = lock_games(departures.open_games_of(account.pk), account.pk)
        Account.objects.filter(pk=account.pk).update(banned_until=until)
        for game in games:
            departures.depart(game, account.pk, banned=True)
        moderation.record(Kind.BAN, account=account, name=account.name, until=until)


def unban(moderation: ModerationContext, account: Account) -> None:
    with write_transaction():
        banned = Account.objects.filter(pk=account.pk, banned_until__isnull=False)
        if not banned.update(banned_until=None):
            raise Refusal("wrong_phase", "This account is not banned.")
        moderation.record(Kind.UNBAN, account=account, name=account.name)


def close_report(moderation: ModerationContext, report: Report, status: Report.Status) -> None:
    kind = Kind.RESOLVE_REPORT if status == Report.Status.RESOLVED else Kind.DISMISS_REPORT
    with write_transaction():
        if not Report.objects.filter(pk=report.pk, status=Report.Status.OPEN).update(status=status):
            raise Refusal("wrong_phase", "Another moderator has closed this report.")
        moderation.record(kind, report=report, game_id=report.game_id, name=report.name)


def set_moderator(moderation: ModerationContext, account: Account, *, moderates: bool) -> None:
    moderators = Group.objects.get(name=group.NAME)
    with write_transaction():
        Account.objects.filter(pk=account.pk).update(
            is_staff=moderates, is_superuser=moderates and account.is_superuser
        )
        (account.groups.add if moderates else account.groups.remove)(moderators)
        kind = Kind.APPOINT if moderates else Kind.STAND_DOWN
        moderation.record(kind, account=account, name=account.name)
