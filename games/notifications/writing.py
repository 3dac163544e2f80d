"""From the outbox's news to notifications."""

from collections.abc import Sequence
from operator import attrgetter
from uuid import UUID

from django.utils import timezone

from games.feed.writing import announce
from games.models import Block, OutboxEntry
from games.notifications.models import Notification, ReadMark
from games.notifications.reading import NOTIFICATIONS
from games.play import news
from games.play.news import News
from games.store.load import load_games
from spyn_api.accounts.models import Account
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task

_ERASED_AT_ONCE = 1000
_NOTIFICATION = """notifications_notification
    (position, account_id, app, created_at, type, "by", game, league, friend)"""
_columns_of = attrgetter("type", "by", "game", "league", "friend")


def consume(entries: Sequence[OutboxEntry]) -> None:
    due = []
    for item in news.in_entries(entries):
        if item.game and item.turn:
            remind.cancel(item.game, item.turn - 1)
            remind.enqueue(item.game, item.turn, at=item.at)
        else:
            due.append(item)
    if due:
        _store(due)


def _store(items: list[News]) -> None:
    told = {account for item in items for account in item.accounts}
    apps = dict(Account.objects.filter(pk__in=told, deleted_at=None).values_list("pk", "app"))
    blocks = Block.objects.filter(account__in=told, blocked__in={item.by for item in items})
    unwanted = set(blocks.values_list("account", "blocked"))
    pairs = [
        (item, account)
        for item in items
        for account in item.accounts
        if account in apps and account != item.by and (account, item.by) not in unwanted
    ]
    now, first = sql.time_value(timezone.now()), NOTIFICATIONS.reserve(len(pairs)) + 1
    rows = [
        (position, account, apps[account], now, *map(sql.value_of, _columns_of(item)))
        for position, (item, account) in enumerate(pairs, first)
    ]
    sql.run(sql.insert(_NOTIFICATION, rows))
    readers = {account for _, account in pairs}
    announce(NOTIFICATIONS, readers, {app for account in readers if (app := apps[account])})


@task("notifications.remind")
def remind(game_id: UUID, number: int) -> None:
    """Tells whoever holds the seat by now that a turn's clock is running out."""
    with write_transaction():
        for game in load_games([game_id]) if remind.cancel(game_id, number) else ():
            if (turn := game.state.turn) and turn.number == number:
                account = game.players[game.state.players[turn.seat]].account_id or 0
                news.publish(News("deadline_near", [account], game=game_id, league=game.league))


def mark_read(account_id: int, position: int) -> None:
    """The mark never goes back, so devices can send theirs in any order."""
    ReadMark.objects.get_or_create({"position": position}, account_id=account_id)
    ReadMark.objects.filter(pk=account_id, position__lt=position).update(position=position)


def withdraw(account_id: int, blocked_id: int) -> None:
    """So that no push or webhook that is still on its way brings the blocker any of them."""
    Notification.objects.filter(account=account_id, by=blocked_id).delete()


def erase(account_id: int) -> None:
    own, erased = Notification.objects.filter(account=account_id), _ERASED_AT_ONCE
    while erased == _ERASED_AT_ONCE:
        with write_transaction():
            ReadMark.objects.filter(pk=account_id).delete()
            erased, _ = own.filter(pk__in=own[:_ERASED_AT_ONCE]).delete()
