"""One attempt to post to an address that a user has given, and when to try again."""

import asyncio
import os
import random
import ssl
from collections.abc import Mapping, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Literal

import httpx
import standardwebhooks
from django.utils.http import parse_http_date_safe

from games.feed.webhooks import addresses

DEADLINE_SECONDS = 15.0
FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(hours=6)
JITTER = 0.2  # so that senders who failed together don't all come back together
_CONNECT_SECONDS = 5.0  # for each of a host's addresses
_MAX_ANSWER_BYTES = 16_384

Reason = Literal[
    "status", "timeout", "unknown_host", "address_refused", "connection", "certificate"
]
# Not httpx's client, which would parse each answer's `Location` and cookies, and heed proxies.
Client = httpx.AsyncHTTPTransport


@dataclass(frozen=True)
class Message:
    id: str
    url: str
    secret: str
    body: bytes
    old_secrets: Sequence[str] = ()  # they sign too


@dataclass(frozen=True)
class Failure:
    reason: Reason
    status: int | None = None
    retry_after: timedelta | None = None


def backoff(attempts: int, failure: Failure) -> timedelta:
    """The wait after a failure that followed `attempts` others."""
    wait = max(FIRST_RETRY * 2 ** min(attempts, 20), failure.retry_after or timedelta())
    return min(wait, LONGEST_RETRY) * random.uniform(1, 1 + JITTER)


@cache
def certificates() -> ssl.SSLContext:
    """The public authorities and the operator's. Slow the first time: call it off the loop."""
    context = httpx.create_ssl_context(trust_env=False)
    file, folder = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    if file or folder:
        context.load_verify_locations(file or None, folder or None)
    return context


def new_client() -> Client:
    """For one URL: connections are kept by address, and another host may share that."""
    return Client(verify=certificates())


async def send(client: Client, message: Message) -> Failure | None:
    return await post(client, message.url, signed_headers(message), message.body)


def signed_headers(message: Message) -> dict[str, str]:
    """As Standard Webhooks specifies."""
    # Not Django's time, which the sandbox moves: the receiver compares it with its own.
    now, body = datetime.now(UTC), message.body.decode()
    signers = map(standardwebhooks.Webhook, (message.secret, *message.old_secrets))
    return {
        "Content-Type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signer.sign(message.id, now, body) for signer in signers),
    }


async def post(client: Client, url: str, headers: Mapping[str, str], body: bytes) -> Failure | None:
    outcome = await attempt(client, url, headers, body)
    return outcome if isinstance(outcome, Failure) else None


async def attempt(
    client: Client, url: str, headers: Mapping[str, str], body: bytes
) -> int | Failure:
    """As `post`, but a success gives its status."""
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            return await _post(client, httpx.URL(url), headers, body)
    except TimeoutError:
        return Failure("timeout")
    except (httpx.HTTPError, OSError):
        return Failure("connection")


async def _post(
    client: Client, url: httpx.URL, headers: Mapping[str, str], body: bytes
) -> int | Failure:
    """Connects to the very address that was checked, so a second look-up can't give another."""
    try:
        allowed = await asyncio.wrap_future(addresses.look_up(url))
    except OSError:
        return Failure("unknown_host")
    headers = {**headers, "Host": url.netloc.decode(), "User-Agent": "Spyn"}
    extensions = {
        "sni_hostname": url.raw_host.decode(),  # the certificate must be for this
        "timeout": {"connect": _CONNECT_SECONDS},
    }
    failure = Failure("connection" if allowed else "address_refused")
    for address in allowed:
        target = url.copy_with(host=str(address))
        request = httpx.Request(
            "POST", target, headers=headers, content=body, extensions=extensions
        )
        try:
            answer = await client.handle_async_request(request)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            if _is_about_the_certificate(error):
                failure = Failure("certificate")
            continue
        await _drain(answer)
        if answer.is_success:
            return answer.status_code
        return Failure("status", answer.status_code, _retry_after(answer))
    return failure


def _is_about_the_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _retry_after(answer: httpx.Response) -> timedelta | None:
    """The header holds either seconds or a date."""
    value = answer.headers.get("Retry-After", "")
    if value.isdecimal():
        seconds = float(value)
    elif moment := parse_http_date_safe(value):
        seconds = moment - datetime.now(UTC).timestamp()  # the receiver's time, not the sandbox's
    else:
        return None
    return timedelta(seconds=min(seconds, LONGEST_RETRY.total_seconds()))


async def _drain(answer: httpx.Response) -> None:
    """Only the head counts. A short body is read so that the connection can be used again."""
    with suppress(TimeoutError, httpx.HTTPError):
        async with aclosing(answer), asyncio.timeout(1):
            async for _ in answer.aiter_raw():
                if answer.num_bytes_downloaded > _MAX_ANSWER_BYTES:
                    return
