"""The proxies of deploy/, on loopback, for tests and benchmarks."""

import getpass
import grp
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.postgres import free_port
from tools.server import ROOT

BEHIND_A_PROXY = {
    "SPYN_HTTPS": "on",
    "SPYN_TRUSTED_PROXIES": "127.0.0.1",
    "SPYN_ALLOWED_HOSTS": "127.0.0.1",
}


@dataclass(frozen=True)
class Proxy:
    port: int
    pid: int
    certificate: Path  # self-signed

    @property
    def url(self) -> str:
        return f"https://127.0.0.1:{self.port}"


@contextmanager
def nginx(folder: Path, upstream: int, changes: Mapping[str, str] = {}) -> Iterator[Proxy]:
    """deploy/nginx.conf before the port `upstream`. `changes` replaces more of its text."""
    port, certificate = free_port(), _certify(folder)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    local = {
        "www-data": f"{getpass.getuser()} {grp.getgrgid(os.getgid()).gr_name}",
        "/run/": f"{folder}/",
        "/var/log/nginx/": f"{folder}/nginx-",
        "/etc/ssl/": f"{folder}/",
        "http {": "http {" + "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8000;": f":{upstream};",
    }
    configuration = _adapted("nginx.conf", folder, {**local, **changes})
    # nginx finds itself by its first argument, so that must be a whole path.
    command = [shutil.which("nginx") or "nginx", "-g", "daemon off;", "-c", str(configuration)]
    with listening(command, port, folder / "nginx.log") as process:
        yield Proxy(port, process.pid, certificate)


@contextmanager
def caddy(folder: Path, upstream: int) -> Iterator[Proxy]:
    """deploy/Caddyfile, with a certificate of our own and no admin port. It asks for no other."""
    port, certificate = free_port(), _certify(folder)
    options = "{\n admin off\n auto_https off\n ocsp_stapling off\n default_bind 127.0.0.1\n}\n"
    tls = f"\n tls {certificate} {certificate.with_suffix('.key')}"
    local = {"{$DOMAIN} {": options + "{$DOMAIN} {" + tls}
    command = [
        *("env", f"DOMAIN=127.0.0.1:{port}", f"UPSTREAM=127.0.0.1:{upstream}"),
        *(f"XDG_DATA_HOME={folder}", f"XDG_CONFIG_HOME={folder}"),
        *("caddy", "run", "--config", str(_adapted("Caddyfile", folder, local))),
    ]
    with listening(command, port, folder / "caddy.log") as process:
        yield Proxy(port, process.pid, certificate)


@contextmanager
def listening(command: Sequence[str], port: int, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a program, from the moment that it takes connections on its port."""
    with log.open("ab") as output, subprocess.Popen(command, stdout=output, stderr=output) as run:
        try:
            while not _takes_connections(port):
                if run.poll() is not None:
                    raise RuntimeError(f"{command[0]} didn't start:\n{log.read_text()}")
                time.sleep(0.02)
            yield run
        finally:
            run.terminate()


def _takes_connections(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _adapted(name: str, folder: Path, changes: Mapping[str, str]) -> Path:
    text = (ROOT / "deploy" / name).read_text()
    for old, new in changes.items():
        if old not in text:
            raise RuntimeError(f"deploy/{name} no longer has {old!r}.")
        text = text.replace(old, new)
    (folder / name).write_text(text)
    return folder / name


def _certify(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout spyn.key "
        "-out spyn.crt -subj /CN=spyn -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "spyn.crt"
