import pytest

from tests.support.apps import App


@pytest.fixture
def app(nobody):
    return App.made(nobody.http)
