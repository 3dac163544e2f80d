"""Turning a server into the sandbox, and putting it back as it began."""

import sqlite3
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from games.play import hooks
from games.sandbox import clock, dice

_at_the_start = sqlite3.connect(":memory:", check_same_thread=False)


def begin() -> None:
    hooks.server_dice = dice.ChosenDice
    timezone.datetime = clock.Clock  # type: ignore[attr-defined]
    connection.connection.backup(_at_the_start)


def reset() -> None:
    clock.wait_for_jobs()
    _at_the_start.backup(connection.connection)
    clock.Clock.ahead = timedelta()
    dice.chosen.clear()
