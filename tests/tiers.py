"""Which tests run where: the quick tier or the slow one, on SQLite or on PostgreSQL."""

import os
import shutil

import pytest

SLOW_TIMEOUT = 900

_ON_POSTGRES = bool(os.environ.get("DATABASE_URL"))
_SLOW_MARKERS = {"slow", "needs", "postgres"}
_SLOW_FIXTURES = {"browser", "cluster", "server", "database_url"}  # `start_server` uses the last
_DATABASE_FIXTURES = {"db", "transactional_db", "server", "database_url"}


def _markers(item):
    return {marker.name for marker in item.iter_markers()}


def _uses_a_database(item):
    return bool(_DATABASE_FIXTURES & {*item.fixturenames}) or "django_db" in _markers(item)


def _is_slow(item):
    if _SLOW_MARKERS & _markers(item) or _SLOW_FIXTURES & {*item.fixturenames}:
        return True
    # A test that starts a `Server` of its own needs a folder for it.
    has_a_folder = "tmp_path_factory" in item.fixturenames
    return has_a_folder and hasattr(item.module, "Server")


def _belongs_to_this_pass(item):
    """The PostgreSQL pass repeats only the tests that use a database."""
    markers = _markers(item)
    if "postgres" in markers:
        return _ON_POSTGRES
    return not _ON_POSTGRES or ("sqlite" not in markers and _uses_a_database(item))


@pytest.hookimpl(tryfirst=True)  # before `-m` reads the markers
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[i for i in items if not _belongs_to_this_pass(i)])
    items[:] = filter(_belongs_to_this_pass, items)
    for item in filter(_is_slow, items):
        item.add_marker(pytest.mark.slow)
        if "timeout" not in _markers(item):
            item.add_marker(pytest.mark.timeout(SLOW_TIMEOUT))


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for program in marker.args:
            if not shutil.which(program):
                pytest.skip(f"LEFT OUT: install {program} to run this (.ci/run does, on Debian)")


def _fail_a_skip(report):
    if report.skipped and os.environ.get("SPYN_TESTS_COMPLETE"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    """A whole module may be skipped too."""
    return _fail_a_skip((yield))
