import shutil
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.web.phone import Phone
from tools import npm


@pytest.fixture(scope="session")
def node_modules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("npm")
    for name in ("package.json", "package-lock.json"):
        shutil.copy(Path(__file__).with_name(name), folder)
    return npm.install(folder)


@pytest.fixture
def new_phone(browser, server, node_modules):
    """Opens the client in a browser of its own. A fault on any page fails the test."""
    phones = []

    def open_client(name=None, url=server.url, **context):
        phones.append(phone := Phone(browser, url, node_modules, **context))
        if name:
            phone.page.get_by_label("Your name").fill(name)
        return phone

    yield open_client
    faults = [fault for phone in phones for fault in phone.close()]
    assert faults == []


@pytest.fixture
def guest(server):
    """Makes accounts that play through the API, beside those in browsers."""
    return Client.at(server.url).guest


@pytest.fixture
def phone(new_phone):
    return new_phone("Ana")
