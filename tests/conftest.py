import gc
import os
import random
import shutil
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection, transaction
from django.utils import translation
from hypothesis import HealthCheck, settings

from games.play import new_game
from spyn_api import wsgi
from tests.support.client import Client
from tests.support.templates import Templates
from tools import postgres, sdk
from tools.server import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

pytest_plugins = ["tests.tiers"]

POSTGRES_URL = os.environ.get("DATABASE_URL", "")

# Or each of the many servers that the tests start would compile the project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    """The garbage collector would spend a tenth of the run walking modules and test items."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _games_go_before_their_events(request):
    """Django's flush after a committing test could meet the append-only triggers."""
    marker = request.node.get_closest_marker("django_db")
    commits = "transactional_db" in request.fixturenames or (marker and marker.kwargs)
    if commits:
        request.getfixturevalue("transactional_db")
    yield
    if commits and connection.vendor == "sqlite":
        with transaction.atomic(), connection.cursor() as cursor:
            for table in connection.introspection.django_table_names(only_existing=True):
                if table != "games_event":
                    cursor.execute(f"DELETE FROM {table}")
            cursor.execute("DELETE FROM games_event")


@pytest.fixture(autouse=True)
def _seeded_dice(request, monkeypatch):
    """In this process each test gets the same dice at every run, so none fails by bad luck."""
    chance = random.Random(request.node.name)
    monkeypatch.setattr(new_game, "secrets", SimpleNamespace(token_bytes=chance.randbytes))


@pytest.fixture(autouse=True)
def _default_language():
    """A request in this process leaves its language active, which the next test would inherit."""
    translation.deactivate()


@pytest.fixture(scope="session")
def application():
    """The production handler, in this process."""
    # As Django's test client does, so that a request leaves the test's transaction open.
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_old_connections)
    return wsgi.application


@pytest.fixture
def nobody(db, application):
    """A caller with no token, in this process."""
    transport = httpx.WSGITransport(application)
    return Client(httpx.Client(transport=transport, base_url="http://testserver"))


@pytest.fixture
def ana(nobody):
    return nobody.guest("Ana")


@pytest.fixture
def eva(nobody):
    return nobody.guest("Eva")


@pytest.fixture(scope="session", autouse=True)
def templates(tmp_path_factory):
    """Any server that would start on an empty database gets a migrated copy instead."""
    start = Server.start
    with Templates(tmp_path_factory, POSTGRES_URL) as made, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Server, "start", lambda server: start(made.fill(server)))
        yield made


@pytest.fixture(scope="session")
def server(tmp_path_factory, templates):
    """A real server that tests share, on the database of this pass."""
    with Server(tmp_path_factory.mktemp("server"), templates.empty_database()) as running:
        yield running


@pytest.fixture
def database_url(templates):
    """An empty database of this pass's kind; for SQLite, the empty string."""
    return templates.empty_database()


@pytest.fixture
def start_server(tmp_path, database_url):
    """Starts servers of this test's own, on one database unless they are given another."""
    with ExitStack() as running:

        def start(url=database_url, **environment):
            return running.enter_context(Server(tmp_path, url, **environment))

        yield start


@pytest.fixture
def cluster(templates):
    """A migrated PostgreSQL of this test's own, to stop and crash."""
    with postgres.Cluster(copy_of=templates.cluster) as running:
        yield running


@pytest.fixture(scope="session")
def python_sdk(tmp_path_factory):
    """The folder of an SDK generated from openapi.yaml, for `PYTHONPATH`."""
    sdk.generate_python(sdk.SCHEMA, folder := tmp_path_factory.mktemp("sdk"))
    return str(folder)


@pytest.fixture(scope="module")
def browser(request):
    """Chromium's headless shell, which costs far less than the whole browser.

    A module that needs more names its `CHROMIUM`. Mark the test with `needs` for either.
    """
    from playwright.sync_api import sync_playwright

    program = shutil.which(getattr(request.module, "CHROMIUM", "chromium-headless-shell"))
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # Playwright leaves an event loop on this thread, which Django takes for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = playwright.chromium.launch(executable_path=program, args=quiet)
        yield chromium
        chromium.close()
