"""Analysing finished duels for skill. It takes too long for a request or a transaction."""

import logging
import time
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Game, Placing
from games.ratings.models import HardDecisions, PendingDuel
from games.ratings.skill import review
from games.store.load import entries
from spyn_api.db.transaction import write_transaction
from spyn_api.server.loops import Loop

LOOK_EVERY = 2.0  # for duels that another process queued and left
CLAIM = timedelta(seconds=15)  # after which a duel is taken for dropped by a crash
AFTER_A_FAILURE = timedelta(hours=1)

logger = logging.getLogger(__name__)


def placings_for_skill() -> QuerySet[Placing]:
    duels = Placing.objects.filter(counted=True, result__player_count=2, result__advice=False)
    return duels.filter(taken_over=False, timed_out=False)


def awaiting_analysis() -> Q:
    """The games that a purge must leave, since their logs are still needed."""
    return Q(Exists(placings_for_skill().filter(result=OuterRef("pk"), giveaway=None)))


def queue(game_ids: Collection[UUID]) -> None:
    """Those of these games that count for someone's skill."""
    placings = placings_for_skill().filter(result__in=game_ids)
    if duels := set(placings.values_list("result", "result__ended_at")):
        now = timezone.now()  # another server's clock may be ahead
        pending = [PendingDuel(result_id=game_id, due_at=min(at, now)) for game_id, at in duels]
        PendingDuel.objects.bulk_create(pending, ignore_conflicts=True)
        transaction.on_commit(loop.wake)


def analyse_next() -> bool:
    """False if no duel is due. The newest goes first, so that a backlog keeps nobody waiting."""
    now = timezone.now()
    due = PendingDuel.objects.filter(due_at__lte=now)
    if (game_id := due.order_by("-due_at").values_list("pk", flat=True).first()) is None:
        return False
    with write_transaction():
        claimed = due.filter(pk=game_id).update(due_at=now + CLAIM)
    try:
        if claimed:
            analyse(game_id)
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Game %s can't be analysed for skill.", game_id)
        with write_transaction():
            PendingDuel.objects.filter(pk=game_id).update(due_at=now + AFTER_A_FAILURE)
    return True


def analyse(game_id: UUID) -> None:
    """It gives the same figures each time, so it may be run twice, even at once."""
    version = Game.objects.filter(pk=game_id).values_list("version", flat=True).first()
    plays = review(list(entries(game_id, version))) if version else []
    placings = placings_for_skill().filter(result=game_id).select_related("result").order_by("seat")
    with write_transaction():
        for placing in placings if plays else ():
            play = plays[placing.seat]
            Placing.objects.filter(pk=placing.pk).update(giveaway=play.giveaway)
            HardDecisions.objects.update_or_create(
                {"met": play.hard_decisions, "missed": play.hard_mistakes},
                result_id=game_id,
                account_id=placing.account_id,
                ended_at=placing.result.ended_at,
            )
        PendingDuel.objects.filter(pk=game_id).delete()


def _step() -> float:
    began = time.monotonic()
    # Resting twice as long as it worked leaves requests most of the process, whatever the backlog.
    return 2 * (time.monotonic() - began) if analyse_next() else LOOK_EVERY


loop = Loop("skill", _step)
