"""A push as its service takes it: encrypted by RFC 8291, and signed by RFC 8292 (VAPID)."""

from datetime import timedelta

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from games.push.models import ServerKey, Subscription
from spyn_api.db.transaction import write_transaction

KEPT_FOR = timedelta(days=1)  # by the service, for a device that is off
_SIGNED_FOR = timedelta(hours=12)  # the RFC's most is 24, and clocks differ
_CURVE = ec.SECP256R1()


def _vapid() -> Vapid:
    if not (key := ServerKey.objects.first()):
        pem = Vapid(ec.generate_private_key(_CURVE)).private_pem().decode()
        with write_transaction():
            key, _ = ServerKey.objects.get_or_create({"pem": pem}, pk=1)
    vapid = Vapid.from_pem(key.pem.encode())
    vapid.conf["no-strict"] = True  # or it would refuse a server's name that has no dot
    return vapid


def public_key() -> str:
    point = _vapid().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def check_device_key(text: str) -> None:
    """Raises `ValueError` unless a message could be encrypted for it."""
    point = urlsafe_base64_decode(text)
    ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, point)
    if len(point) != 65:
        raise ValueError("a compressed point")


def request_for(subscription: Subscription, content: bytes) -> tuple[dict[str, str], bytes]:
    """Its headers and its body."""
    url = httpx.URL(subscription.endpoint)
    claims = {
        "aud": f"{url.scheme}://{url.netloc.decode()}",
        "sub": f"https://{subscription.site}",
        "exp": int((timezone.now() + _SIGNED_FOR).timestamp()),
    }
    headers = _vapid().sign(claims) | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(KEPT_FOR.total_seconds())),
    }
    return headers, http_ece.encrypt(
        content,
        private_key=ec.generate_private_key(_CURVE),
        dh=urlsafe_base64_decode(subscription.p256dh),
        auth_secret=urlsafe_base64_decode(subscription.auth),
    )
