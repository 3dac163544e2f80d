import subprocess
from pathlib import Path

import pytest

from games import web

VENDOR = Path(web.__file__).parent / "static" / "web" / "vendor"
FROM_NPM = {
    "lit-html.js": "lit-html/lit-html.js",
    "lit-html.LICENSE": "lit-html/LICENSE",
    "uqr.js": "uqr/dist/index.mjs",
    "uqr.LICENSE": "uqr/LICENSE",
    "lilita-one.woff2": "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2",
    "lilita-one.LICENSE": "@fontsource/lilita-one/LICENSE",
}


@pytest.mark.needs("npm")
def test_the_vendored_files_are_those_of_the_locked_packages(node_modules):
    assert {path.name for path in VENDOR.iterdir()} == FROM_NPM.keys()
    for name, source in FROM_NPM.items():
        assert (VENDOR / name).read_bytes() == (node_modules / source).read_bytes(), name


@pytest.mark.needs("npm")
def test_the_client_is_formatted(node_modules):
    config = Path(__file__).with_name("package.json")
    command = [node_modules / ".bin/prettier", "--config", config, "--check"]
    files = ["**/*.{js,css}", "!vendor/*"]
    checked = subprocess.run([*command, *files], cwd=VENDOR.parent, capture_output=True, text=True)
    assert checked.returncode == 0, f"{checked.stderr}In tests/web: npm ci && npm run format"


def test_the_page_may_load_only_from_its_own_origin(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
