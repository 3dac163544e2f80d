"""Who acts: what a request becomes once its token is checked, and what commands take."""

from msgspec import Struct


class Actor(Struct, frozen=True):
    id: int  # the account; 0 for the server
    name: str = ""
    token_id: int | None = None
    app_id: int | None = None  # the account of the app that this one belongs to, or is
    moderating: bool = False
    by_key: bool = False  # the request came with an app's key, alone or for one of its users
    scopes: frozenset[str] | None = None  # None for a full token
    is_authenticated = True  # for DRF

    @property
    def is_app(self) -> bool:
        """An app's key alone, acting as none of its users."""
        return self.app_id == self.id

    @property
    def is_player(self) -> bool:
        """Neither the server nor a moderator at work."""
        return bool(self.id) and not self.moderating


SERVER = Actor(0)
