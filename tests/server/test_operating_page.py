"""The settings in the docs, and the proxy of operating.md, are held to what the server does."""

import re
import ssl

import httpx
import pytest
from django.conf import settings

from spyn_api.settings import environment, rates
from tests.support.client import Client, refused
from tests.support.observing import log_lines
from tests.support.proxy import BEHIND_THE_PROXY, nginx
from tools.server import ROOT, Server

DOCS = "\n".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
DEFAULTS = dict(re.findall(r"(?m)^\| `(SPYN_(?!RATE_)[A-Z_]+)` \| (.*?) \|", DOCS))


def test_the_docs_have_every_variable_that_the_settings_read_and_no_other():
    source = "".join(path.read_text() for path in (ROOT / "spyn_api/settings").glob("*.py"))
    read = environment.names_read | set(re.findall(r'\(\s*"(SPYN_[A-Z_]+[A-Z])"', source))
    read = {name for name in read if not name.startswith("SPYN_RATE_")}
    assert {name for name in read if not re.search(rf"`{name}[`=]", DOCS)} == set()
    assert DEFAULTS.keys() <= read


def test_the_docs_give_every_rate_with_its_default():
    def documented(name, default):
        lines = re.findall(rf"(?m)^.*`(?:SPYN_RATE_)?{name.upper()}`.*$", DOCS)
        return any(f"`{default}`" in line for line in lines)

    assert [name for name, default in rates.defaults.items() if not documented(name, default)] == []


def test_the_numbers_in_the_docs_are_the_defaults():
    numbers = {
        n: int(d.replace(",", "")) for n, d in DEFAULTS.items() if re.fullmatch(r"[\d,]+", d)
    }
    del numbers["SPYN_HSTS_SECONDS"]  # Django knows it by another name
    assert {name: getattr(settings, name) for name in numbers} == numbers
    assert f"| {settings.SPYN_MAX_IMPORT_BYTES:,} |" in DOCS


@pytest.mark.needs("nginx", "openssl")
def test_the_proxy_in_the_page_serves_a_game_over_tls(tmp_path):
    with Server(tmp_path, **BEHIND_THE_PROXY) as server, nginx(tmp_path, server) as url:
        http = httpx.Client(
            base_url=url,
            headers={"Host": "spyn.example.com"},
            verify=ssl.create_default_context(cafile=tmp_path / "spyn.crt"),
            timeout=60,
            trust_env=False,
        )
        ana = Client(http).guest()
        response = ana.attempt(ana.online(), "roll")
        refused(ana.send("POST", "/games", b" " * 2_000_000), 413, "body_too_large")
    assert response.headers["strict-transport-security"] == "max-age=2592000; includeSubDomains"
    request_id = response.headers["x-request-id"]
    assert len(request_id) == 32, "nginx's own"
    assert log_lines(server, request_id=request_id, status=200)
