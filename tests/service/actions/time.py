"""Time passes, and old requests arrive again."""

from datetime import timedelta

from tests.service import checks
from tests.service.background import run_what_is_due
from tests.service.registry import action

# Past a bot's pause, a match's wait, a turn's clock, a league's wait, a lobby's life, and a ban.
_SECONDS = [1, 1, 1, 25, 35, 65, 65, 660, 90_000, 700_000]


@action(4, races=False)
def time_passes(world):
    seconds = world.pick(_SECONDS)
    world.clock.shift(timedelta(seconds=seconds))
    if seconds > 3600:
        world.accepted.clear()  # their keys may have expired
    run_what_is_due()


@action(2, races=False)
def retry_an_old_request(world):
    call, key, first = world.pick(world.accepted)
    again = checks.repeat(call, key)
    if again.is_client_error:  # its caller or its subject may be gone
        checks.check_refusal(call, again)
    else:
        checks.check_same_outcome(first, again)
