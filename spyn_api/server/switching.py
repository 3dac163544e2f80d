"""How readily a worker's threads interrupt each other.

As a rule seldom: a woken thread would often displace the one whose GIL it then waits for, and
under Linux's SCHED_BATCH it doesn't. But a move gives up the GIL at each query, and would wait
long to get it back from a thread that computes. So while there is one, threads switch eagerly.
"""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

USUAL_INTERVAL, SHORT_INTERVAL = sys.getswitchinterval(), 0.0002

_lock = threading.Lock()
_eager = _sets_policy = False


def begin() -> None:
    """In a worker. If the operator has chosen a scheduling policy, that stays."""
    global _sets_policy
    with suppress(AttributeError, OSError):  # not Linux, or a container that forbids it
        _sets_policy = os.sched_getscheduler(0) == os.SCHED_OTHER
    _apply()


def set_eager(eager: bool) -> None:
    global _eager
    if eager != _eager:
        with _lock:
            _eager = eager
            _apply()


def _apply() -> None:
    sys.setswitchinterval(SHORT_INTERVAL if _eager else USUAL_INTERVAL)
    if _sets_policy:  # each thread has its own, which a new one takes from its maker
        policy = os.SCHED_OTHER if _eager else os.SCHED_BATCH
        # Not `threading.enumerate`: after a fork, its main thread has the parent's id.
        for thread in Path("/proc/self/task").glob("*"):
            with suppress(OSError):  # it has just ended
                os.sched_setscheduler(int(thread.name), policy, os.sched_param(0))
