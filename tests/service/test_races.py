"""Pairs of the same actions meet on two real servers. This process shares their database."""

import copy
import os
import random
import time
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.conf import settings
from django.db import connection

from tests.service import checks
from tests.service.background import run_what_is_due
from tests.service.registry import REFUSALS, next_action
from tests.service.world import World
from tests.support.client import Client
from tests.support.racing import at_once

PAIRS = int(os.environ.get("SPYN_SERVICE_PAIRS", 150))
CHECK_EVERY = 5
SAME_REQUEST = 0.15  # how often the pair is one request and its retry


@pytest.fixture
def servers(transactional_db, start_server):
    url = urlsplit(os.environ["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
    # With this process's secret key, they accept a moderator's session that was made here.
    shared = {"SPYN_SECRET_KEY": str(settings.SECRET_KEY), "SPYN_WORKERS": "1"}
    return [start_server(url.geturl(), **shared) for _ in range(2)]


def next_call(world):
    return next_action(world, racing=True)[1] or next_call(world)


def through(http, call):
    caller = copy.copy(call.caller)
    caller.http = http
    return replace(call, caller=caller)


def race(world, other_server):
    first, keys = next_call(world), [str(uuid4()), str(uuid4())]
    if is_retry := first.keyed and world.sometimes(SAME_REQUEST):
        second, keys = first, keys[:1] * 2
    else:
        second = next_call(world)
    calls = [first, through(other_server, second)]
    causes = [{code for code, is_true in REFUSALS.items() if is_true(call)} for call in calls]
    responses = at_once(*(partial(call.send, key) for call, key in zip(calls, keys, strict=True)))
    for call, response in zip(calls, responses, strict=True):
        print(call, response.status_code)
    for call, response, true_before in zip(calls, responses, causes, strict=True):
        # The other request may have brought the cause about, or lifted it.
        if response.is_client_error and response.json()["code"] not in true_before:
            checks.check_refusal(call, response)
    if is_retry and all(response.is_success for response in responses):
        checks.check_same_outcome(*responses)


def check_once_settled(world):
    """The servers' own background work may be under way, so only a lasting fault counts."""
    deadline = time.monotonic() + 30
    while True:
        run_what_is_due()
        try:
            return checks.check_invariants(world)
        except AssertionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


@pytest.mark.postgres
@pytest.mark.timeout(6 * PAIRS + 120)
def test_racing_actions_break_nothing(servers):
    one, other = (Client.at(server.url).http for server in servers)
    for http in one, other:
        http.event_hooks["response"].append(checks.no_server_error)
    world = World(one)
    world.chance = random.Random(os.environ.get("SPYN_SERVICE_SEED", "0"))
    try:
        with world.hearing_errors():
            for number in range(1, PAIRS + 1):
                race(world, other)
                if number % CHECK_EVERY == 0:
                    check_once_settled(world)
    finally:
        logs = "".join(server.log.read_text() for server in servers)
        errors = [line for line in logs.splitlines() if "ERROR" in line or "Traceback" in line]
        print(logs if errors else "")
    assert not errors
