from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection, connections

from spyn_api.db.transaction import write_transaction
from tests.support.waiting import eventually


def at_once(*calls):
    """The results of the calls, each made on its own thread at the same moment."""
    line = Barrier(len(calls))

    def run(call):
        line.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def elsewhere(call):
    """For another thread, which has a database connection of its own."""
    try:
        return call()
    finally:
        connections.close_all()


def during(first, request):
    """The answer to a request that has to wait for the transaction in which `first` ran."""
    with ThreadPoolExecutor(1) as pool, write_transaction():
        first()
        answer = pool.submit(elsewhere, request)
        eventually(someone_waits)
    return answer.result()


def someone_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()
