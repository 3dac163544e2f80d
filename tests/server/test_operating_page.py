"""The settings in the docs, and the proxy of operating.md, are held to what the server does."""

import re
import shutil
import ssl
import subprocess

import httpx
import pytest
from django.conf import settings

from spyn_api.settings import environment, rates
from tests.support.client import Client, refused
from tests.support.observing import log_lines
from tests.support.waiting import eventually
from tools.postgres import free_port
from tools.server import ROOT, Server

PAGE = (ROOT / "docs/operating.md").read_text()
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
    variables = dict(re.findall(r"(\w+)=(\S+)", re.search(r"(?m)^SPYN_HTTPS=.*", PAGE)[0]))
    server, port = Server(tmp_path, **variables), free_port()
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout spyn.key -out spyn.crt"
    named = "-subj /CN=spyn -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{certify} {named}".split(), cwd=tmp_path, check=True, capture_output=True)
    site = re.search(r"(?s)```nginx\n(.*?)```", PAGE)[1].replace("/etc/ssl", str(tmp_path))
    site = site.replace("443", f"127.0.0.1:{port}", 1).replace(":8000;", f":{server.port};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log off; {folders} {site} }}"
    )
    http = httpx.Client(
        base_url=f"https://127.0.0.1:{port}",
        headers={"Host": "spyn.example.com"},
        verify=ssl.create_default_context(cafile=tmp_path / "spyn.crt"),
        timeout=60,
        trust_env=False,
    )
    command = [shutil.which("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"]
    with subprocess.Popen(command) as nginx:
        try:
            with server:
                eventually((tmp_path / "pid").exists)
                ana = Client(http).guest()
                response = ana.attempt(ana.online(), "roll")
                refused(ana.send("POST", "/games", b" " * 2_000_000), 413, "body_too_large")
        finally:
            nginx.kill()
    assert response.headers["strict-transport-security"] == "max-age=2592000; includeSubDomains"
    request_id = response.headers["x-request-id"]
    assert len(request_id) == 32, "nginx's own"
    assert log_lines(server, request_id=request_id, status=200)
