"""One pass over what is due. Any number of processes may sweep at once."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from games.jobs.due import run_due
from games.models import Game, Player
from games.play.change import Change
from games.play.imports import discard_if_half_stored
from games.rules.schedule import LONGEST_WAIT
from games.store import sql
from games.store.load import load_games
from spyn_api.accounts.models import IdempotencyKey
from spyn_api.db.transaction import write_transaction
from spyn_api.http.idempotency import KEPT_FOR
from spyn_api.jobs.tasks import task

# Changes made in this process wake its sweeper; those made elsewhere wait for the next look.
LOOK_EVERY = 1.0
RETRY_AFTER = timedelta(minutes=1)
GAMES_PER_PASS = 50
BOTS_PER_PASS = 8
HURRIED_PER_PASS = 4
LOBBIES_PER_PASS = 10
HURRIED_BELOW = timedelta(milliseconds=100)
KEYS_PER_PASS = 5000

logger = logging.getLogger(__name__)


def any_due_within(seconds: float) -> bool:
    """Much cheaper than `soonest`, and most looks find nothing."""
    return Game.objects.filter(due_at__lt=timezone.now() + timedelta(seconds=seconds)).exists()


def soonest() -> list[tuple[UUID, datetime]]:
    """What is due, in the order to take it, and then what will be.

    Clocks go first. A pass then takes only a few bots' moves and expired lobbies, since hundreds
    may be overdue. Bots with no pause always are, so they have a smaller share of their own.
    """
    now = timezone.now()
    queue = Game.objects.filter(due_at__isnull=False).order_by("due_at").values_list("id", "due_at")
    in_turn = Player.objects.filter(series=OuterRef("series"), number=OuterRef("player_in_turn"))
    bot = Q(Exists(in_turn.filter(holder=None)))
    hurried = Q(due_at__lt=F("updated_at") + HURRIED_BELOW)
    # By age too, since a match that waits for its players has a deadline that matters.
    lobby = Q(status="waiting", created_at__lt=now - LONGEST_WAIT / 2)
    soon = queue.filter(due_at__lt=now + timedelta(seconds=LOOK_EVERY))
    found = [
        *queue.exclude(bot | lobby)[:GAMES_PER_PASS],
        *soon.filter(bot, ~hurried)[:BOTS_PER_PASS],
        *soon.filter(bot, hurried)[:HURRIED_PER_PASS],
        *queue.filter(lobby, due_at__lte=now)[:LOBBIES_PER_PASS],
    ]
    return sorted(((id_, at) for id_, at in found if at), key=lambda game: max(game[1], now))


def sweep_game(game_id: UUID) -> bool:
    """Whether it was this call that attended to the game."""
    try:
        with write_transaction():
            for game in load_games([game_id], sql.SKIP_IF_LOCKED):
                change = Change(game)
                # A move, or another server, may have come first.
                if game.due_at and game.due_at <= change.now:
                    if game.version:
                        run_due(change)
                        change.save()
                    else:  # its server died in the middle of an import
                        discard_if_half_stored(game_id)
                    return True
    except (OperationalError, InterfaceError):
        raise  # no fault of this game's
    except Exception:
        logger.exception("The sweep failed on game %s, and will try it again later.", game_id)
        with write_transaction():
            overdue = Game.objects.filter(pk=game_id, due_at__lte=timezone.now())
            overdue.update(due_at=timezone.now() + RETRY_AFTER)
    return False


@task("games.remove_expired_keys", every=timedelta(minutes=1))
def remove_expired_keys() -> bool:
    """Whether more may be left. Each pass is short, since on SQLite it holds up every move."""
    expired = IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)
    last = (
        expired.order_by("created_at").values_list("created_at", flat=True)[KEYS_PER_PASS:].first()
    )
    with write_transaction():
        (expired.filter(created_at__lte=last) if last else expired).delete()
    return last is not None
