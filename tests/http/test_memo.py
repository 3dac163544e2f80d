from cachetools import LRUCache

from spyn_api.http import memo


def test_work_is_done_once_while_its_result_fits(monkeypatch):
    monkeypatch.setattr(memo, "_kept", LRUCache(20_000, memo._kept.getsizeof))
    done = []

    def ask(key, size):
        return memo.remembered(key, lambda: done.append(key) or [b"x" * size])

    ask("first", 8000).clear()
    assert ask("first", 8000) == [b"x" * 8000]
    for key, size in [("huge", 15_000)] * 2 + [("second", 8000), ("third", 8000), ("first", 8000)]:
        ask(key, size)
    assert done == ["first", "huge", "huge", "second", "third", "first"]
