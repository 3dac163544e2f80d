"""What a third-party frontend's token may do. A token with no scopes is a *full* one."""

from typing import Literal

Scope = Literal["read", "play", "friends", "leagues"]
# What a route asks for. No scope allows a `full` one.
Needed = Scope | Literal["full"]
