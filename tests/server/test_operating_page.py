"""The settings in the docs are held to what the server does."""

import re
import subprocess
import sys

from django.conf import settings

from spyn_api.settings import rates
from tools.server import ROOT

DOCS = "\n".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
DEFAULTS = dict(re.findall(r"(?m)^\| `(SPYN_(?!RATE_)[A-Z_]+)` \| (.*?) \|", DOCS))


def names_read_at_a_start():
    """In a process of its own, since this one has also read the names that other tests made up."""
    script = "from spyn_api.settings import environment; print(*environment.names_read)"
    return {*subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()}


def test_the_docs_have_every_variable_that_the_settings_read_and_no_other():
    source = "".join(path.read_text() for path in (ROOT / "spyn_api/settings").glob("*.py"))
    read = names_read_at_a_start() | set(re.findall(r'\(\s*"(SPYN_[A-Z_]+[A-Z])"', source))
    read = {name for name in read if not name.startswith("SPYN_RATE_")}
    assert {name for name in read if not re.search(rf"`{name}[`=]", DOCS)} == set()
    assert DEFAULTS.keys() <= read


def test_the_docs_give_every_rate_with_its_default():
    def documented(name, default):
        lines = re.findall(rf"(?m)^.*`(?:SPYN_RATE_)?{name.upper()}`.*$", DOCS)
        return any(f"`{default}`" in line for line in lines)

    assert [name for name, default in rates.defaults.items() if not documented(name, default)] == []


def test_the_numbers_in_the_docs_are_the_defaults():
    numbers = {
        n: int(d.replace(",", "")) for n, d in DEFAULTS.items() if re.fullmatch(r"[\d,]+", d)
    }
    del numbers["SPYN_HSTS_SECONDS"]  # Django knows it by another name
    assert {name: getattr(settings, name) for name in numbers} == numbers
    assert f"| {settings.SPYN_MAX_IMPORT_BYTES:,} |" in DOCS
