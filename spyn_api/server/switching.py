"""How readily a worker's threads interrupt each other.

As a rule seldom: a woken thread would often displace the one whose GIL it then waits for, and
under Linux's SCHED_BATCH it doesn't. But a move gives up the GIL at each query, and would wait
long to get it back from a thread that computes. So while there is one, threads switch eagerly.
"""

import os
import sys
import threading
from contextlib import suppress

USUAL_INTERVAL, SHORT_INTERVAL = sys.getswitchinterval(), 0.0002

_lock = threading.Lock()
_sets_policy = False
_eager: bool | None = None  # None until it holds for all threads


def begin() -> None:
    """In a worker. If the operator has chosen a scheduling policy, that stays."""
    global _sets_policy, _eager
    with suppress(AttributeError, OSError):  # not Linux, or a container that forbids it
        _sets_policy = os.sched_getscheduler(0) == os.SCHED_OTHER
    _eager = None
    set_eager(False)


def set_eager(eager: bool) -> None:
    global _eager
    if eager == _eager:
        return
    with _lock, suppress(OSError):  # with no file left to list the threads, the next call does it
        _eager = None
        sys.setswitchinterval(SHORT_INTERVAL if eager else USUAL_INTERVAL)
        if _sets_policy:
            _set_policy(os.SCHED_OTHER if eager else os.SCHED_BATCH)
        _eager = eager


def _set_policy(policy: int) -> None:
    """Each thread has its own, which a new one takes from its maker."""
    # Not `threading.enumerate`: after a fork, its main thread has the parent's id.
    for thread in os.listdir("/proc/self/task"):
        with suppress(OSError):  # it has just ended
            os.sched_setscheduler(int(thread), policy, os.sched_param(0))
