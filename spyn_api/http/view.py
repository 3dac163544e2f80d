import hashlib
import json
import re
from collections.abc import Callable
from typing import Any, ClassVar

from django.db import DatabaseError
from django.utils.functional import cached_property
from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from spyn_api.accounts.actor import Actor
from spyn_api.db import sql
from spyn_api.db.transaction import write_transaction
from spyn_api.http import fields, idempotency, problems, throttles
from spyn_api.http.counters import RateLimited
from spyn_api.http.idempotency import Key
from spyn_api.http.json import parse_object
from spyn_api.http.limits import CHANGES, KEPT_KILOBYTES, READS, Limit
from spyn_api.http.payers import Payer
from spyn_api.refusal import Refusal

Json = dict[str, Any]
SerializerClass = type[fields.Shared]

_IDEMPOTENCY_KEY = re.compile(r"[\x20-\x7e]{1,255}")
_CANONICAL = json.JSONEncoder(sort_keys=True)


class ApiView(APIView):
    # The scope that a token needs for a change here, and for a GET. Each view sets the first.
    # `full` is what no scope allows.
    scope: ClassVar[str]
    read_scope: ClassVar[str] = "read"
    # Left out of a stored request's fingerprint, which is too quick a hash to protect them.
    secret_fields: tuple[str, ...] = ()

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {"Vary": "Authorization", "Cache-Control": "no-cache"}

    def initialize_request(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        wrapped: Any = super().initialize_request(request, *args, **kwargs)
        wrapped.parser_context.clear()  # no parser reads it, and its cycles would keep the request
        wrapped.META, wrapped.method = request.META, request.method  # DRF's proxy is slow
        return wrapped

    def finalize_response(self, request: Any, response: Any, *args: Any, **kwargs: Any) -> Any:
        """The renderer's context is a cycle, which would leave each answer to the collector."""
        if isinstance(response, Response):
            response.add_post_render_callback(lambda done: done.renderer_context.clear())
        return super().finalize_response(request, response, *args, **kwargs)

    def http_method_not_allowed(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        self.headers["Allow"] = ", ".join(self.allowed_methods)
        return super().http_method_not_allowed(request, *args, **kwargs)

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Response:
        return Response(status=204, headers={"Allow": ", ".join(self.allowed_methods)})

    def check_permissions(self, request: Any) -> None:
        # With or without a token, a wrong method is a 405 and OPTIONS a 204.
        if request.method != "OPTIONS" and hasattr(self, request.method.lower()):
            super().check_permissions(request)
            if (actor := self.viewer) and actor.scopes is not None:
                _check_scope(self.scope_for(request.method), actor.scopes)

    @classmethod
    def scope_for(cls, method: str) -> str:
        return cls.read_scope if method in ("GET", "HEAD") else cls.scope

    def check_throttles(self, request: Any) -> None:
        if rate_limit := throttles.admit(request._request, self.payer, self.limit() or READS):
            self.headers.update(rate_limit.headers())

    def limit(self) -> Limit | None:
        """What the handler's `operation` declares. A view overrides it if the query matters."""
        method = (self.request.method or "").lower()
        handler = getattr(self, method, None)
        return getattr(handler, "limit", READS if method in ("get", "head", "options") else CHANGES)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RateLimited):
            self.headers.update(exc.rate_limit.headers())
        return super().handle_exception(exc)

    @cached_property
    def payer(self) -> Payer:
        return Payer.of(self.request)

    @property
    def account_id(self) -> int | None:
        """The caller's account, where a token is optional."""
        user: Any = self.request.user
        return user.id if user else None

    @property
    def viewer(self) -> Actor | None:
        """The caller, where a token is optional."""
        user: Any = self.request.user
        return user or None

    @property
    def caller(self) -> Actor:
        user: Any = self.request.user
        if not isinstance(user, Actor):
            raise problems.not_authenticated()
        return user

    @cached_property
    def raw_body(self) -> bytes:
        """The gateway has already refused a body over the limit."""
        request = self.request._request
        body, declared = request.read(), str(request.META.get("CONTENT_LENGTH", ""))
        if declared.isdecimal() and len(body) < int(declared):
            raise Refusal("bad_request", "The body is shorter than its Content-Length.")
        return body

    @cached_property
    def sent(self) -> Json:
        """The body before validation; empty if it isn't a JSON object."""
        try:
            return parse_object(self.raw_body)
        except Refusal:
            return {}

    def has_sent(self, field: str) -> bool:
        """Generated clients send null or `[]` for a field that was never set."""
        return self.sent.get(field) not in (None, [])

    def body(self, serializer: SerializerClass) -> Json:
        return serializer.parse(self.sent or parse_object(self.raw_body))

    def query(self, serializer: SerializerClass) -> Json:
        return serializer.parse(self.request.query_params.dict())

    def idempotency_key(self) -> Key | None:
        value = self.request.META.get("HTTP_IDEMPOTENCY_KEY")
        if value is None:
            return None
        if not _IDEMPOTENCY_KEY.fullmatch(value):
            message = gettext("Send 1 to 255 printable ASCII characters, such as a UUID.")
            raise serializers.ValidationError({"Idempotency-Key": [message]})
        throttles.check_cost(self.payer, KEPT_KILOBYTES)
        request = hashlib.sha256(f"{self.request.method} {self.request.path_info} ".encode())
        request.update(self._canonical_body())
        return Key(self.caller.id, value, request.hexdigest(), self.payer)

    def once(self, act: Callable[[], str]) -> str:
        """Runs a change that is not to a game's log. A repeat gets what `act` first returned."""
        key = self.idempotency_key()
        with write_transaction():
            claim = idempotency.claim(key)
            claim.check_not_reused()
            if claim.first_answer is not None:
                return claim.first_answer
            answer = act()
            sql.run(claim.remember(answer))
        return answer

    def _canonical_body(self) -> bytes:
        """The same for a retry that spaces or orders its JSON differently."""
        try:
            body = self.sent or parse_object(self.raw_body)
            hidden = {name: None for name in self.secret_fields if name in body}
            return _CANONICAL.encode(body | hidden).encode()
        except (Refusal, RecursionError):
            return self.raw_body


def _check_scope(needed: str, held: frozenset[str]) -> None:
    if needed == "full":
        raise Refusal(
            "insufficient_scope",
            "No scope allows this. Ask the player to do it on their own Account screen.",
        )
    if needed not in held:
        raise Refusal(
            "insufficient_scope",
            "This needs the scope %(scope)s. Ask the player to sign in again with it.",
            scope=needed,
        )


class CodeGuessingView(ApiView):
    """For a route that takes a short code, whose wrong guesses are limited."""

    def check_throttles(self, request: Any) -> None:
        super().check_throttles(request)
        throttles.admit_code(self.payer)

    def handle_exception(self, exc: Exception) -> Response:
        # Here the change's transaction has been rolled back, so the count will last.
        if isinstance(exc, Refusal) and exc.code == "code_not_found":
            try:
                throttles.count_wrong_code(self.payer)
            except (Refusal, DatabaseError) as error:
                exc = error
        return super().handle_exception(exc)
