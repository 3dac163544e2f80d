"""How two friends have fared against each other, in the games that both their profiles count."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import Count, F, Q

from games.friends.models import Friend
from games.jobs import outbox
from games.models import OutboxEntry, Placing
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task


def consume(entries: Sequence[OutboxEntry]) -> None:
    if not (finished := outbox.finished_in(entries)):
        return
    placings = Placing.objects.filter(result__in=finished, counted=True)
    games: defaultdict[int, set[UUID]] = defaultdict(set)
    for account, game_id in placings.values_list("account", "result"):
        games[account].add(game_id)
    sides = Friend.objects.filter(status="friend", account__in=games, other__in=games)
    for pk, account, other in sides.values_list("pk", "account", "other"):
        if account < other and games[account] & games[other]:
            count.enqueue(pk)


@task("friends.count_record")
def count(friend_id: int) -> None:
    """From the results themselves, so that no game counts twice."""
    for friend in Friend.objects.filter(pk=friend_id):
        shared = Placing.objects.filter(
            account=friend.account_id,
            counted=True,
            result__placings__account=friend.other_id,
            result__placings__counted=True,
        ).annotate(theirs=F("result__placings__place"))
        won, lost = shared.aggregate(
            won=Count("place", filter=Q(place__lt=F("theirs"))),
            lost=Count("place", filter=Q(place__gt=F("theirs"))),
        ).values()
        with write_transaction():
            Friend.objects.filter(pk=friend.pk).update(wins=won, losses=lost)
            Friend.objects.filter(twin=friend).update(wins=lost, losses=won)
