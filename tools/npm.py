"""Installs a folder's locked Node packages, unless they are there."""

import fcntl
import shutil
import subprocess
import sys
from pathlib import Path


def install(folder: Path) -> Path:
    """Returns its `node_modules`."""
    lock, modules = folder / "package-lock.json", folder / "node_modules"
    installed = modules / ".installed"  # a copy of the lock file that was installed
    with lock.open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)  # tests run in several processes at once
        if not (installed.exists() and installed.read_bytes() == lock.read_bytes()):
            command = [
                "npm",
                "ci",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "--loglevel=error",
            ]
            subprocess.run(command, cwd=folder, check=True)
            shutil.copy(lock, installed)
    return modules


if __name__ == "__main__":
    install(Path(sys.argv[1]))
