"""A real server process on loopback, for tests and benchmarks."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Self

import httpx
import psycopg

from tools.postgres import free_port

ROOT = Path(__file__).resolve().parents[1]
# So that a busy machine isn't taken for an overload, an outage or a frozen worker.
PATIENT = {
    "SPYN_MAX_WAIT_SECONDS": "60",
    "SPYN_MAX_HEAVY_WAIT_SECONDS": "300",
    "SPYN_DATABASE_TIMEOUT": "30",
    "SPYN_WORKER_TIMEOUT": "600",
}


class Server:
    """`environment` adds to or replaces the variables below. No `database_url` means SQLite."""

    def __init__(self, folder: Path, database_url: str = "", **environment: str):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.command = [sys.executable, str(ROOT / "manage.py")]
        self.subcommand = "serve"
        self.cwd: Path | None = None
        self.sqlite_file = folder / "spyn.sqlite3"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "spyn_api.settings",
            "DATABASE_URL": database_url,
            "PORT": str(self.port),
            "SPYN_DATA_DIR": str(folder),
            "SPYN_THROTTLE": "off",
            **PATIENT,
            **environment,
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, self.subcommand],
                cwd=self.cwd,
                env=self.environment,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def wait_until_ready(self, seconds: float = 90) -> None:
        deadline = time.monotonic() + seconds
        with httpx.Client(trust_env=False) as http:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if http.get(f"{self.url}/readyz").is_success:
                        return
                time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server didn't start:\n{self.log.read_text()}")

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(15)
        self.kill()

    def kill(self) -> None:
        """`kill -9` for the server and its workers."""
        with suppress(ProcessLookupError, PermissionError):  # macOS, once only zombies are left
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def query(self, statement: str) -> list[Any]:
        """Runs SQL on this server's database, behind its back."""
        url = self.environment["DATABASE_URL"]
        connection: Any = psycopg.connect(url) if url else sqlite3.connect(self.sqlite_file, 60)
        with closing(connection), connection:
            cursor = connection.execute(statement)
            return list(cursor.fetchall()) if cursor.description else []

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Runs a management command on this server's database."""
        return subprocess.run(
            [*self.command, *arguments],
            cwd=self.cwd,
            env=self.environment,
            capture_output=True,
            text=True,
            check=False,
        )
