"""A push service and a device of the test's own. They follow the RFCs, not Spyn's libraries."""

import json
import os
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.receiver import Receiver


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class PushService(Receiver):
    def __init__(self, *statuses):
        super().__init__(*statuses)
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": _text(self._point), "auth": _text(self._auth)}
        self.subscription = {"endpoint": self.url, "expirationTime": None, "keys": keys}

    def messages(self, server_key):
        for headers, _ in self.requests:
            self._check_signature(headers, server_key)
            assert (headers["Content-Encoding"], int(headers["TTL"]) > 0) == ("aes128gcm", True)
        return [json.loads(self._decrypt(body)) for _, body in self.requests]

    def _check_signature(self, headers, server_key):
        scheme, _, rest = headers["Authorization"].partition(" ")
        parts = dict(part.strip().split("=") for part in rest.split(","))
        assert (scheme, parts["k"]) == ("vapid", server_key)
        signed, _, signature = parts["t"].rpartition(".")
        pair = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
        verifier = _key_at(_bytes(server_key))
        verifier.verify(encode_dss_signature(*pair), signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(_bytes(signed.split(".")[1]))
        assert claims["aud"] == self.url.removesuffix("/hook")
        assert time.time() < claims["exp"] <= time.time() + 86400
        assert claims["sub"].startswith("https://")

    def _decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _key_at(sender))
        secret = _derive(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")
