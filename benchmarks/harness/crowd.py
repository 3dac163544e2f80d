"""Accounts that stay online by holding a request open, each on a connection of its own."""

import asyncio
import resource
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import uvloop

from benchmarks.harness.running import BenchmarkError

# What the proxy would add. The crowd goes round it, to leave TLS out of the load's cost.
PROXIED = {"Host": "127.0.0.1", "X-Forwarded-Proto": "https"}
_ARRIVING_AT_ONCE = 50

Paths = Callable[[int], Iterator[str]]  # what the account of this number asks for, in turn


class _Crowd:
    def __init__(self, port: int, paths: Paths):
        self.port, self.paths = port, paths
        self.held: list[asyncio.Task[None]] = []

    async def arrive(self, tokens: Sequence[str]) -> None:
        door = asyncio.Semaphore(_ARRIVING_AT_ONCE)

        async def one(number: int, token: str) -> None:
            async with door:
                reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
                await _ask(reader, writer, "/accounts/me", token)
            self.held.append(asyncio.create_task(self._stay(reader, writer, number, token)))

        await asyncio.gather(*(one(number, token) for number, token in enumerate(tokens)))

    async def _stay(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, number: int, token: str
    ) -> None:
        try:
            for path in self.paths(number):
                await _ask(reader, writer, path, token)
        finally:
            writer.close()

    async def leave(self) -> None:
        for task in self.held:
            task.cancel()
        for outcome in await asyncio.gather(*self.held, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise BenchmarkError(f"An account didn't stay online: {outcome!r}")


async def _ask(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, path: str, token: str
) -> None:
    """Returns at the answer's end, which a stream never reaches."""
    headers = PROXIED | {"Authorization": f"Bearer {token}"}
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    writer.write(f"GET /api/v1{path} HTTP/1.1\r\n{lines}\r\n".encode())
    head = (await reader.readuntil(b"\r\n\r\n")).lower()
    if not head.startswith(b"http/1.1 200"):
        raise BenchmarkError(f"{path} answered {head.splitlines()[0].decode()}.")
    if length := head.partition(b"content-length:")[2]:
        await reader.readexactly(int(length.split()[0]))
    else:
        while size := int(await reader.readline(), 16):
            await reader.readexactly(size + 2)
        await reader.readline()


@contextmanager
def online(port: int, tokens: Sequence[str], paths: Paths) -> Iterator[None]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, len(tokens) + 1000), hard))
    crowd, loop = _Crowd(port, paths), uvloop.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        try:
            asyncio.run_coroutine_threadsafe(crowd.arrive(tokens), loop).result()
            yield
        finally:
            asyncio.run_coroutine_threadsafe(crowd.leave(), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
