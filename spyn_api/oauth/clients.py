"""Clients are public and unregistered: any `client_id` is one, and none has a secret."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from authlib.oauth2.rfc6749 import ClientMixin

SCOPES = ("read", "play", "friends", "leagues")
MAX_CLIENT_ID = 200

# Narrower than a URL, so that no browser reads another host in it than we do: no user name, no
# backslash and nothing but ASCII. RFC 6749 forbids a fragment; RFC 8252 has an app's forms.
_REDIRECT = re.compile(
    r"""(?: (?: https://[a-z0-9.-]{1,253} | https?://(?:localhost|127\.0\.0\.1|\[::1\]) )
            (?::\d{1,5})? (?=[/?]|$)
          | [a-z][a-z0-9-]{0,62} (?:\.[a-z0-9-]{1,31}){1,6} : (?=/) )
        [\w.~%!$&'()*+,;=:@/?-]*""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def may_redirect_to(uri: str) -> bool:
    return bool(_REDIRECT.fullmatch(uri))


def name_in(redirect_uri: str) -> str:
    """The host that a code goes to, or an app's scheme. Unlike `client_id`, it is no mere claim."""
    scheme = redirect_uri.partition(":")[0].lower()
    return (urlsplit(redirect_uri).hostname or "") if scheme in ("http", "https") else scheme


def with_read(scope: str) -> list[str]:
    return [one for one in SCOPES if one == "read" or one in scope.split()]


@dataclass
class Client(ClientMixin):
    client_id: str

    def get_client_id(self) -> str:
        return self.client_id

    def get_default_redirect_uri(self) -> None:
        return None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return may_redirect_to(redirect_uri)

    def get_allowed_scope(self, scope: str | None) -> str:
        """It adds no `read`, since some libraries refuse a scope that they didn't ask for."""
        return " ".join(one for one in SCOPES if one in (scope or "").split()) or "read"

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type != "refresh_token"
