"""Analysing finished duels for skill. It takes too long for a request or a transaction."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.jobs import outbox
from games.models import Game, OutboxEntry, Placing
from games.ratings.models import HardDecisions
from games.ratings.skill import review
from games.store.load import entries
from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.tasks import task


def placings_for_skill() -> QuerySet[Placing]:
    duels = Placing.objects.filter(counted=True, result__player_count=2, result__advice=False)
    return duels.filter(taken_over=False, timed_out=False, chose=True)


def awaiting_analysis() -> Q:
    """The games that a purge must leave, since their logs are still needed."""
    return Q(Exists(placings_for_skill().filter(result=OuterRef("pk"), giveaway=None)))


def consume(changes: Sequence[OutboxEntry]) -> None:
    if not (finished := outbox.finished_in(changes)):
        return
    placings = placings_for_skill().filter(result__in=finished)
    for game_id in set(placings.values_list("result", flat=True)):
        analyse.enqueue(game_id)


@task("ratings.analyse")
def analyse(game_id: UUID) -> None:
    """It gives the same figures each time, so it may be run twice, even at once."""
    version = Game.objects.filter(pk=game_id).values_list("version", flat=True).first()
    plays = review(list(entries(game_id, version))) if version else []
    placings = placings_for_skill().filter(result=game_id).select_related("result").order_by("seat")
    with write_transaction():
        for placing in placings if plays else ():
            play, row = plays[placing.seat], Placing.objects.filter(pk=placing.pk)
            if not play.decisions:  # giving nothing away would pass for perfect play
                row.update(chose=False, giveaway=None)
                continue
            row.update(giveaway=play.giveaway)
            HardDecisions.objects.update_or_create(
                {"met": play.hard_decisions, "missed": play.hard_mistakes},
                result_id=game_id,
                account_id=placing.account_id,
                ended_at=placing.result.ended_at,
            )
