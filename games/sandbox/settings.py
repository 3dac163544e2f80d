"""The only settings that have the sandbox's routes. They always make their own database."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="spyn-sandbox-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

os.environ.setdefault("SPYN_WEBHOOK_NETWORKS", "127.0.0.1,::1")  # where a test's receiver listens
os.environ.update(
    DATABASE_URL="",
    SPYN_DATA_DIR=_folder,
    SPYN_HOST="127.0.0.1",
    SPYN_HTTPS="off",
    SPYN_THROTTLE="off",
    SPYN_WORKERS="1",  # the chosen dice and the clock are in this process's memory
)

from spyn_api.settings import *  # noqa: E402

ROOT_URLCONF = "games.sandbox.urls"
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
