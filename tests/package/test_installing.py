"""Spyn as its users get it: installed in a clean environment, and run far from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import metadata

import pytest

from tests.support.client import Client, refused
from tests.support.observing import get
from tools.server import ROOT, Server

pytestmark = [pytest.mark.sqlite, pytest.mark.slow]

UV = [sys.executable, "-m", "uv"]
CLEAN = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("SPYN_", "DJANGO_", "PYTHONPATH", "DATABASE_URL", "VIRTUAL_ENV"))
}


def run(*command, **options):
    options = {"env": CLEAN, "capture_output": True, "text": True} | options
    outcome = subprocess.run(command, check=False, **options)
    assert outcome.returncode == 0, outcome.stdout + outcome.stderr
    return outcome.stdout


def files_in(folder):
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in found if path.is_file()}


def assert_is_complete(venv):
    (packages,) = venv.glob("lib/*/site-packages")
    for package in ("games", "spyn_api"):
        assert files_in(packages / package) == files_in(ROOT / package)


def assert_serves_everything(server):
    ana = Client.at(server.url).guest()
    game = ana.online()
    assert ana.get(f"/games/{game['id']}/advice")["exact"]  # the solver's tables
    game = ana.play_out(game)
    too_late = ana.attempt(game, "roll", {}, {"Accept-Language": "es"})
    assert "partida" in refused(too_late, 409, "game_over")["detail"]
    for page in ("/", "/api/v1/docs", "/admin/login/"):
        html = get(server, page)
        assert html.status_code == 200
        files = re.findall(r'"(/static/[^"]+\.\w+)"', html.text)
        assert {get(server, file).status_code for file in files} == {200}
    return ana.change("GET", game, "/export").content


def install_and_use(requirement, folder):
    venv, elsewhere, home = folder / "venv", folder / "elsewhere", folder / "home"
    elsewhere.mkdir()
    run(*UV, "venv", "--python", sys.executable, venv, cwd=folder)
    locked = ["--constraint", ROOT / "requirements.txt"]
    run(*UV, "pip", "install", "--python", venv, *locked, requirement, cwd=folder)
    assert_is_complete(venv)

    spyn = str(venv / "bin" / "spyn")
    environment = CLEAN | {"HOME": str(home), "XDG_DATA_HOME": ""}
    assert re.fullmatch(r"Spyn \d\S+\n", run(spyn, "--version", env=environment))
    server = Server(folder)
    server.command, server.cwd = [spyn], elsewhere
    server.environment = environment | {"PORT": str(server.port)}
    with server:
        (folder / "game.json").write_bytes(assert_serves_everything(server))
        assert "Games checked: 1." in server.manage("check_log").stdout
    assert (home / ".local/share/spyn/spyn.sqlite3").exists()

    shutil.rmtree(home)
    run(spyn, "verify_game", folder / "game.json", env=environment, cwd=elsewhere)
    assert not home.exists()
    assert not [*elsewhere.iterdir()]


def test_a_wheel_installs_and_plays(tmp_path):
    run(*UV, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, ROOT)
    install_and_use(*tmp_path.glob("*.whl"), tmp_path)


@pytest.mark.needs("git")
def test_a_git_url_installs_and_plays(tmp_path):
    # A repository of the files as they are now, committed or not.
    repository = tmp_path / "spyn.git"
    run("git", "init", "--bare", repository)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Now", cwd=ROOT)
    install_and_use(f"git+{repository.as_uri()}", tmp_path)


@pytest.mark.needs("npx")
def test_the_dockerfile_passes_its_linter(tmp_path):
    lint = ["npx", "--yes", "dockerfile-utils@0.16.3", "lint", "--json", ROOT / "Dockerfile"]
    assert json.loads(run(*lint, cwd=tmp_path)) == []


def test_the_image_and_ci_use_one_python_that_django_supports():
    files = "".join((ROOT / name).read_text() for name in ("Dockerfile", ".ci/run"))
    (version,) = set(re.findall(r"(?:FROM python:|NEWEST=python)([\d.]+)", files))
    assert f"Programming Language :: Python :: {version}" in metadata("django").get_all(
        "Classifier"
    )


@pytest.mark.needs("docker-compose")
def test_compose_accepts_its_file_but_not_without_a_password():
    config = ["docker-compose", "--env-file", os.devnull, "--file", ROOT / "compose.yaml", "config"]
    assert "PGPASSWORD: a/b#c" in run(*config, env=CLEAN | {"POSTGRES_PASSWORD": "a/b#c"})
    with pytest.raises(AssertionError, match="Choose a password"):
        run(*config, env=CLEAN | {"POSTGRES_PASSWORD": ""})


@pytest.mark.needs("docker-compose")
def test_a_domain_is_all_that_compose_needs_for_https():
    files = ["--file", ROOT / "compose.yaml", "--file", ROOT / "compose.https.yaml"]
    config = ["docker-compose", "--env-file", os.devnull, *files, "config", "--format=json"]
    given = CLEAN | {"POSTGRES_PASSWORD": "secret", "DOMAIN": "spyn.example.com"}
    services = json.loads(run(*config, env=given))["services"]
    spyn, caddy = services["spyn"], services["caddy"]
    assert caddy["environment"] == {"DOMAIN": "spyn.example.com", "UPSTREAM": "spyn:8000"}
    assert caddy["volumes"][0]["source"] == str(ROOT / "deploy/Caddyfile")
    assert spyn["environment"]["SPYN_ALLOWED_HOSTS"] == "spyn.example.com"
    assert {port["host_ip"] for port in spyn["ports"]} == {"127.0.0.1"}
    with pytest.raises(AssertionError, match="Name the domain"):
        run(*config, env=given | {"DOMAIN": ""})
