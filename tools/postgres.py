"""A throw-away PostgreSQL cluster on loopback, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import psutil
import psycopg

HOW_TO_INSTALL = "apt-get install postgresql, or brew install postgresql"

_PORTS_HELD = 200 if sys.platform == "linux" else 0
_probes: list[socket.socket] = []


def programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: p.parts[-3])
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    """One from the system. Until a server listens there, any client could be given it as its own.

    So on Linux it stays bound, which leaves it to servers that ask for it with SO_REUSEADDR.
    """
    probe = socket.socket()
    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    probe.bind(("127.0.0.1", 0))
    port = int(probe.getsockname()[1])
    _probes.append(probe)
    if len(_probes) > _PORTS_HELD:
        _probes.pop(0).close()
    return port


def new_database(url: str) -> str:
    """Creates an empty database beside the one at this URL, and returns its URL."""
    name = f"spyn_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return urlsplit(url)._replace(path=f"/{name}").geturl()


def replace_database(url: str, template_url: str, through: str) -> None:
    """Makes one database a copy of another, by way of a third in the same cluster."""
    name, template = (urlsplit(each).path[1:] for each in (url, template_url))
    with psycopg.connect(through, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {name}")
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")


class Cluster:
    def __init__(self, *, durable: bool = True, copy_of: "Cluster | None" = None):
        """`copy_of` is a stopped cluster, whose data this one begins with."""
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self._durable, self._copy_of = durable, copy_of
        self._folder = Path(tempfile.mkdtemp(prefix="spyn-postgres-"))
        self.data = self._folder / "data"
        self.log = self._folder / "log"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self) -> Self:
        if self._copy_of:
            subprocess.run(["cp", "-Rp", self._copy_of.data, self.data], check=True)
        else:
            self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        if (self.data / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -c max_connections=200"
        options += "" if self._durable else " -c fsync=off"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", str(self.log))

    def stop(self, mode: str = "fast") -> None:
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    def follow(self, primary: "Cluster") -> None:
        """Throws this cluster's data away, and makes it the other's synchronous standby."""
        if (self.data / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.data)
        copy = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--dbname", primary.url]
        self._run("pg_basebackup", *copy)
        self.start()
        primary.configure("synchronous_standby_names", "*")
        while primary.query("SELECT sync_state FROM pg_stat_replication") != [("sync",)]:
            time.sleep(0.05)

    def promote(self) -> None:
        """The new primary has no standby yet, so it must not wait for one."""
        self.configure("synchronous_standby_names", "")
        self._run("pg_ctl", "promote", "-w")

    def configure(self, name: str, value: str) -> None:
        self.query(f"ALTER SYSTEM SET {name} = '{value}'")
        self.query("SELECT pg_reload_conf()")

    def query(self, statement: str) -> list[Any]:
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """A hang: connections stay open, and nothing is answered."""
        postmaster = psutil.Process(int((self.data / "postmaster.pid").read_text().split()[0]))
        postmaster.suspend()
        backends = postmaster.children()
        try:
            for backend in backends:
                with suppress(psutil.NoSuchProcess):
                    backend.suspend()
            yield
        finally:
            for process in (*backends, postmaster):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _run(self, program: str, *arguments: str) -> None:
        folder = programs()
        if folder is None:
            raise RuntimeError(f"PostgreSQL is not installed: {HOW_TO_INSTALL}.")
        command = [str(folder / program), "-D", str(self.data), *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
