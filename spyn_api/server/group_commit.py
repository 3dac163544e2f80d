"""Requests that a view can decide from memory run on the event loop, and commit together.

That spares each a change of thread, a round trip and a commit of its own. Its answer is held until
the commit. Django refuses any query on the loop, so such a view can't block it.
"""

import asyncio
import os
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from django.conf import settings

from spyn_api.db.writes import Write, commit_together
from spyn_api.server import lanes

ON_LOOP = "spyn.on_loop"  # in the environ
MAX_WRITES = 100  # in one transaction
_CALLER = ("", "group commit")

# Each says whether a request is such a one. Its view sets `pending_write` on the response, or
# raises `NeedsThread`.
candidates: list[Callable[[Mapping[str, Any]], bool]] = []


class NeedsThread(BaseException):
    """Tells the gateway to put the request to Django again, in a lane.

    It is no `Exception`, since Django would answer that with a 500.
    """


def is_candidate(environ: Mapping[str, Any]) -> bool:
    """Never where Django has been told to let queries block the loop."""
    wanted = any(says_so(environ) for says_so in candidates)
    return wanted and not os.environ.get("DJANGO_ALLOW_ASYNC_UNSAFE")


class GroupCommit:
    """One transaction at a time, of the writes that came during the one before."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[bool], Write] = {}
        self._committing: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> bool:
        """As `commit_together`, whose outcome or error all in the group share."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[bool] = loop.create_future()
        self._waiting[outcome] = write
        if self._committing is None or self._committing.done():
            self._committing = loop.create_task(self._commit_all())
        deadline = loop.call_later(settings.SPYN_MAX_WAIT_SECONDS, self._give_up, outcome)
        try:
            return await outcome
        finally:
            deadline.cancel()

    def _give_up(self, outcome: asyncio.Future[bool]) -> None:
        """A commit can hang, as for a lost standby. Those behind it are refused, unwritten."""
        if self._waiting.pop(outcome, None):
            lanes.settle(outcome, None, lanes.OverloadedError())

    async def _commit_all(self) -> None:
        while group := list(islice(self._waiting, MAX_WRITES)):
            work = partial(commit_together, [self._waiting.pop(outcome) for outcome in group])
            committed, failure = False, None
            try:
                committed = await lanes.quick.run(_CALLER, work)
            except Exception as error:
                failure = error
            for outcome in group:
                lanes.settle(outcome, committed, failure)
