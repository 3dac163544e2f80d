"""Several statements to PostgreSQL in one round trip, each planned once a connection.

Waiting and planning are much of what a move costs the database. This drives libpq through
`psycopg.pq`, which also spares each statement a cursor in Python.
"""

import hashlib
import select
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import psycopg
from psycopg import abc
from psycopg.adapt import Transformer
from psycopg.pq import ConnStatus, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGconn, PGresult

Statement = tuple[str, Sequence[Any]]

_LONGEST_PREPARED = 600  # characters; bulk inserts come in too many shapes to be worth keeping


class _Kept(NamedTuple):
    """What lasts as long as a connection."""

    prepared: set[bytes]
    loaders: abc.Transformer


_kept: WeakKeyDictionary[psycopg.Connection[Any], _Kept] = WeakKeyDictionary()


class _Query(NamedTuple):
    name: bytes
    text: bytes


@lru_cache(maxsize=256)
def _query(text: str) -> _Query:
    marks = tuple(f"${number}" for number in range(1, text.count("%s") + 1))
    numbered = (text % marks).encode()
    return _Query(b"spyn_" + hashlib.sha256(numbered).hexdigest()[:16].encode(), numbered)


def opening(connection: psycopg.Connection[Any]) -> list[Statement]:
    """The BEGIN that psycopg would send before a transaction's first statement, if it is due."""
    idle = connection.pgconn.transaction_status == TransactionStatus.IDLE
    return [("BEGIN", ())] if idle and not connection.autocommit else []


def run(
    connection: psycopg.Connection[Any], statements: Sequence[Statement], *, prepare: bool
) -> list[list[Any]]:
    """Each statement's rows. Values go as text, and the statement decides their types."""
    wire = connection.pgconn
    begin = opening(connection)
    if connection not in _kept:
        # Given the connection itself, the loaders would keep it from ever being collected.
        _kept[connection] = _Kept(set(), Transformer(connection.adapters))
    prepared, loaders = _kept[connection]
    sent: list[bytes | None] = []  # for each command, the name that it prepares
    try:
        wire.enter_pipeline_mode()
        for text, values in [*begin, *statements]:
            query = _query(text)
            parameters = [None if value is None else str(value).encode() for value in values]
            if not prepare or len(text) > _LONGEST_PREPARED:
                wire.send_query_params(query.text, parameters)
            else:
                if query.name not in prepared and query.name not in sent:
                    wire.send_prepare(query.name, query.text)
                    sent.append(query.name)
                wire.send_query_prepared(query.name, parameters)
            sent.append(None)
        wire.pipeline_sync()
        results = _results(wire)
        wire.exit_pipeline_mode()
    except BaseException:
        wire.finish()  # left in mid-pipeline, it is of no use to anyone
        raise

    rows = []
    for name, result in zip(sent, results, strict=True):
        if result.status == ExecStatus.FATAL_ERROR:
            raise psycopg.errors.error_from_result(result)
        if name:
            prepared.add(name)
        else:
            rows.append(_rows(loaders, result))
    return rows[len(begin) :]


def _results(wire: PGconn) -> list[PGresult]:
    results: list[PGresult] = []
    poll = select.poll()
    while True:
        while (unsent := wire.flush()) or wire.is_busy():
            poll.register(wire.socket, select.POLLIN | (select.POLLOUT if unsent else 0))
            poll.poll()
            wire.consume_input()
        result = wire.get_result()
        if result and result.status == ExecStatus.PIPELINE_SYNC:
            return results
        if result:
            results.append(result)
        elif wire.status == ConnStatus.BAD:
            raise psycopg.OperationalError(wire.get_error_message())


def _rows(loaders: abc.Transformer, result: PGresult) -> list[Any]:
    if not result.ntuples:
        return []
    loaders.set_pgresult(result)
    return loaders.load_rows(0, result.ntuples, tuple)
