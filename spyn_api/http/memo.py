"""The results of heavy work, kept in each process so that the work is done once."""

import pickle
import threading
from collections.abc import Callable, Hashable
from typing import TypeVar

from cachetools import LRUCache
from django.conf import settings

T = TypeVar("T")

_ENTRY_BYTES = 1024  # what an entry is reckoned to take beside its value

# Pickled, so that each entry's size is known and no caller can alter another's copy.
_kept: LRUCache[Hashable, bytes] = LRUCache(
    settings.SPYN_CACHE_BYTES, lambda pickled: len(pickled) + _ENTRY_BYTES
)
_lock = threading.Lock()


def remembered(key: Hashable, work: Callable[[], T]) -> T:
    """`key` must be small, and hold all that the result depends on: nothing is ever invalidated."""
    with _lock:
        pickled = _kept.get(key)
    if pickled is not None:
        kept: T = pickle.loads(pickled)
        return kept
    result = work()
    pickled = pickle.dumps(result, pickle.HIGHEST_PROTOCOL)
    if len(pickled) + _ENTRY_BYTES <= _kept.maxsize / 2:
        with _lock:
            _kept[key] = pickled
    return result
