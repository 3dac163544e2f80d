"""Several workers under Gunicorn, which replaces one that dies or freezes."""

import logging
import os
import signal
import socket
from typing import Any

import uvicorn
from django.conf import settings
from gunicorn import arbiter, glogging
from gunicorn.app.base import BaseApplication
from gunicorn.workers import base

from spyn_api.server import metrics, worker


def supervise(config: uvicorn.Config, port: socket.socket) -> None:
    turns = worker.Turns()

    class Worker(base.Worker):
        def run(self) -> None:
            def goes_on() -> bool:
                self.notify()
                return self.alive and os.getppid() == self.ppid

            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
            shared: Any = self.sockets[0]  # Gunicorn's wrapper, which its stubs call a socket
            worker.Server(config, shared.sock, turns, goes_on).serve_until_stopped()

    options = {
        "bind": f"fd://{port.detach()}",
        "workers": settings.SPYN_WORKERS,
        "worker_class": Worker,
        "timeout": settings.SPYN_WORKER_TIMEOUT,
        "graceful_timeout": worker.GRACE_SECONDS + 3,
        "logger_class": _Logger,
        "control_socket_disable": True,
        "pre_fork": lambda parent, new: turns.seat(new, parent.WORKERS.values()),
        "child_exit": lambda parent, ended: metrics.forget_worker(ended.pid),
    }

    class Application(BaseApplication):
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return config.loaded_app

    _Arbiter(Application()).run()


class _Arbiter(arbiter.Arbiter):
    handle_int = handle_hup = arbiter.Arbiter.handle_term  # Gunicorn's own abort, and reload

    def spawn_worker(self) -> int:
        """A stop waits until the worker runs. Its copy of the parent's handler would lose it."""
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


class _Logger(glogging.Logger):
    def setup(self, cfg: Any) -> None:
        logging.getLogger("gunicorn.error").propagate = True  # to the JSON log
