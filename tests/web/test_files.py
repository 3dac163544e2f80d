import re
from pathlib import Path

import pytest

from games import web
from games.web import files

VENDOR = Path(web.__file__).parent / "static" / "web" / "vendor"
FROM_NPM = {
    "lit-html.js": "lit-html/lit-html.js",
    "lit-html.LICENSE": "lit-html/LICENSE",
    "uqr.js": "uqr/dist/index.mjs",
    "uqr.LICENSE": "uqr/LICENSE",
    "lilita-one.woff2": "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2",
    "lilita-one.LICENSE": "@fontsource/lilita-one/LICENSE",
}


@pytest.fixture
def client(nobody):
    """Django's own would leave later tests' requests closing their connection."""
    return nobody.http


@pytest.mark.needs("npm")
def test_the_vendored_files_are_those_of_the_locked_packages(node_modules):
    assert {path.name for path in VENDOR.iterdir() if path.suffix != ".ts"} == FROM_NPM.keys()
    for name, source in FROM_NPM.items():
        assert (VENDOR / name).read_bytes() == (node_modules / source).read_bytes(), name


def test_the_page_may_load_only_from_its_own_origin(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_the_page_and_the_worker_name_every_file_at_one_version(client):
    version, names = files.current().version, files.current().contents
    worker = client.get("/service-worker.js").text
    assert re.findall(r'"/client/(\w+)/(.+)"', worker) == [(version, name) for name in names]
    assert set(re.findall(r"/client/(\w+)/", client.get("/").text)) == {version}
    assert client.get(f"/client/{version}/main.js").headers["Content-Type"] == "text/javascript"


@pytest.mark.parametrize(
    "path", ["0123456789ab/main.js", "{}/none.js", "{}/%2E%2E/%2E%2E/views.py"]
)
def test_no_other_version_or_file_is_served(client, path):
    response = client.get("/client/" + path.format(files.current().version))
    assert response.status_code == 404
    assert "immutable" not in response.headers.get("Cache-Control", "")
