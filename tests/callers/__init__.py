"""The table of callers: what each kind of caller gets from each route."""

from typing import NamedTuple

CALLERS = ["nobody", "stranger", "seated", "host", "banned", "moderator"]


def anyone(status=200):
    return [status, status, status, status, 403, status]


def any_account(status=200):
    return [401, status, status, status, 403, status]


def players(seated=200, host=200):
    return [401, 403, seated, host, 403, 403]


HOST = players(seated=403)
NO_TOKEN_READ = [200] * 6
MODERATORS = [302] * 5 + [200]  # the others are sent to sign in
SUPERUSERS = [302] * 5 + [403]


class Row(NamedTuple):
    """`statuses` go with `CALLERS`. In every game the host holds player 1, and `seated` 2."""

    route: str
    statuses: list[int]
    game: str = "waiting"
    body: object = None
    path: str | None = None
    # `setup(callers, game)` returns path values by the segment before them, and may swap callers.
    setup: object = None


GAME = "api/v1/games/<id>"
