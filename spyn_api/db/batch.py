"""A transaction that several requests share: it reads for all at once, and writes for all at once.

Nothing that it has read outlives it.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction

# One request's wait for a lock would hold up all the others.
_WAIT_BRIEFLY = "SELECT set_config('lock_timeout', '50ms', true)", ()


class Batch:
    def __init__(self) -> None:
        self.at_hand: dict[Hashable, Any] = {}  # rows by their query, and locked objects by id
        self.writes: list[sql.Statement] = []

    def read(self, queries: Sequence[sql.Query]) -> list[list[Any]]:
        """The transaction's first trip. `fetch` then finds each query's rows at hand."""
        first = [_WAIT_BRIEFLY] if sql.on_postgres() else []
        found = sql.run([*first, *queries])[len(first) :]
        self.keep(zip(queries, found, strict=True))
        return found

    def keep(self, answers: Iterable[tuple[sql.Query, list[Any]]]) -> None:
        self.at_hand |= {_key(query): rows for query, rows in answers}


def _key(query: sql.Query) -> Hashable:
    return query[0], *query[1]


_current: ContextVar[Batch | None] = ContextVar("batch", default=None)
current = _current.get


@contextmanager
def sharing() -> Iterator[Batch]:
    batch = Batch()
    with write_transaction():
        before = _current.set(batch)
        try:
            yield batch
        finally:
            _current.reset(before)
        sql.run(sql.merged(batch.writes), commit=True)


@contextmanager
def writing() -> Iterator[list[sql.Statement]]:
    """A transaction, and a list for the writes that go with its commit. In a batch, the batch's."""
    if batch := current():
        yield batch.writes
        return
    writes: list[sql.Statement] = []
    with write_transaction():
        yield writes
        sql.run(writes, commit=True)


def fetch(query: sql.Query) -> list[Any]:
    batch = current()
    rows: list[Any] | None = batch.at_hand.get(_key(query)) if batch else None
    return sql.run([query])[0] if rows is None else rows
