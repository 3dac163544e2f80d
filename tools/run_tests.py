"""Runs the tests on SQLite, then on a throw-away PostgreSQL.

`--only sqlite` or `--only postgres` runs one pass. Other arguments go to pytest.
"""

import argparse
import os
import subprocess
import sys

from tools import postgres

_NONE_SELECTED = 5


def run_pytest(name: str, database_url: str, arguments: list[str]) -> int:
    print(f"== Tests on {name}", flush=True)
    environment = os.environ | {"DATABASE_URL": database_url}
    return subprocess.call([sys.executable, "-m", "pytest", *arguments], env=environment)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", choices=["sqlite", "postgres"])
    options, arguments = parser.parse_known_args()
    codes = set()
    if options.only != "postgres":
        codes.add(run_pytest("SQLite", "", arguments))
    if options.only != "sqlite" and postgres.programs():
        with postgres.Cluster(durable=False) as cluster:
            codes.add(run_pytest("PostgreSQL", cluster.url, arguments))
    elif options.only != "sqlite":
        print(f"LEFT OUT: the tests on PostgreSQL. To run them: {postgres.HOW_TO_INSTALL}.")
        if os.environ.get("SPYN_TESTS_COMPLETE"):
            return 1
    # The tests that were asked for may all belong to one pass.
    return 0 if codes - {_NONE_SELECTED} == {0} else 1


if __name__ == "__main__":
    sys.exit(main())
