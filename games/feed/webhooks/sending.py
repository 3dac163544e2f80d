"""One attempt to deliver one message."""

import asyncio
import ssl
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Literal

import httpx
import standardwebhooks
from django.utils import timezone

from games.feed.webhooks import addresses

DEADLINE_SECONDS = 15.0
_CONNECT_SECONDS = 5.0  # for each of a host's addresses
_MAX_ANSWER_BYTES = 16_384

Reason = Literal["status", "timeout", "unknown_host", "address_refused", "connection"]


@dataclass(frozen=True)
class Message:
    id: str
    url: str
    secret: str
    body: bytes


@dataclass(frozen=True)
class Failure:
    reason: Reason
    status: int | None = None


@cache
def certificates() -> ssl.SSLContext:
    """Slow the first time, so call it off the event loop."""
    return httpx.create_ssl_context()


def new_client() -> httpx.AsyncClient:
    """For one webhook: connections are kept by address, and another host may share that."""
    timeout = httpx.Timeout(None, connect=_CONNECT_SECONDS)
    # A proxy from the environment would connect to addresses that were never checked.
    return httpx.AsyncClient(verify=certificates(), timeout=timeout, trust_env=False)


async def send(client: httpx.AsyncClient, message: Message) -> Failure | None:
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            return await _send(client, message)
    except TimeoutError:
        return Failure("timeout")
    except (httpx.HTTPError, OSError):
        return Failure("connection")


async def _send(client: httpx.AsyncClient, message: Message) -> Failure | None:
    try:
        allowed = await asyncio.wrap_future(addresses.look_up(httpx.URL(message.url)))
    except OSError:
        return Failure("unknown_host")
    for address in allowed:
        with suppress(httpx.ConnectError, httpx.ConnectTimeout):
            status = await _post(client, message, address)
            return None if httpx.codes.is_success(status) else Failure("status", status)
    return Failure("connection" if allowed else "address_refused")


async def _post(client: httpx.AsyncClient, message: Message, address: addresses.Address) -> int:
    """Connects to the very address that was checked, so a second look-up can't give another."""
    url, now = httpx.URL(message.url), timezone.now()
    signer = standardwebhooks.Webhook(message.secret)
    headers = {
        "Host": url.netloc.decode(),
        "User-Agent": "Spyn",
        "Content-Type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(message.id, now, message.body.decode()),
    }
    async with client.stream(
        "POST",
        url.copy_with(host=str(address)),
        content=message.body,
        headers=headers,
        extensions={"sni_hostname": url.raw_host.decode()},  # the certificate must be for this
    ) as answer:
        await _drain(answer)
        return answer.status_code


async def _drain(answer: httpx.Response) -> None:
    """Only the status counts. A short body is read so that the connection can be used again."""
    with suppress(TimeoutError, httpx.HTTPError):
        async with asyncio.timeout(1):
            async for _ in answer.aiter_raw():
                if answer.num_bytes_downloaded > _MAX_ANSWER_BYTES:
                    return
