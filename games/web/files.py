"""The client's files, and a version that changes whenever one of them does."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings

FOLDER = Path(__file__).parent / "static" / "web"
TEMPLATES = Path(__file__).parent / "templates" / "web"


@dataclass(frozen=True)
class Files:
    version: str
    contents: dict[str, bytes]  # by path within the folder

    def named(self, pattern: str) -> list[str]:
        return [name for name in self.contents if Path(name).match(pattern)]


def current() -> Files:
    """Read once, but afresh in development, so that edits show on reload."""
    return read(FOLDER) if settings.DEBUG else _installed()


@cache
def _installed() -> Files:
    return read(FOLDER)


def read(folder: Path) -> Files:
    contents = _contents(folder)
    digest = sha256()
    for name, content in [*contents.items(), *_contents(TEMPLATES).items()]:
        digest.update(name.encode() + sha256(content).digest())
    return Files(digest.hexdigest()[:12], contents)


def _contents(folder: Path) -> dict[str, bytes]:
    """Every file but the type checker's `.d.ts`."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".ts")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
