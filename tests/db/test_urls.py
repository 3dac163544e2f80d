from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from spyn_api.settings import database_url

PRIMARY = {"target_session_attrs": "read-write"}


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("ana:p%2Fw@db:5433/spyn", {"USER": "ana", "PASSWORD": "p/w", "PORT": "5433"}),
        ("ana:a+b#c?@db/my+games", {"PASSWORD": "a+b#c?", "NAME": "my+games"}),
        ("ana:p@ss 100%@db/spyn", {"PASSWORD": "p@ss 100%", "HOST": "db"}),
        ("ana@db/spyn?password=a+b&sslmode=require", {"PASSWORD": "a+b", "sslmode": "require"}),
        ("ana@%2Fvar%2Frun%2FPostgreSQL/spyn", {"HOST": "/var/run/PostgreSQL", "NAME": "spyn"}),
        ("/spyn?host=/var/run/postgresql", {"HOST": "/var/run/postgresql", "NAME": "spyn"}),
        ("ana@//run/postgresql/spyn", {"HOST": "/run/postgresql", "NAME": "spyn"}),
        ("a,b:5433/spyn", {"HOST": "a,b", "PORT": ",5433"} | PRIMARY),
        ("[::1]:1,[::2]:2/spyn", {"HOST": "::1,::2", "PORT": "1,2"} | PRIMARY),
        ("a,b/spyn?target_session_attrs=primary", {"target_session_attrs": "primary"}),
        ("db/spyn?options=-c%20search_path=two", {"options": "-c search_path=two"}),
        ("db/spyn?conn_max_age=60&assume_role=x", {"conn_max_age": None, "assume_role": "x"}),
        ("db?dbname=spyn", {"NAME": "spyn"}),
        ("ana@db", {"NAME": "ana"}),
        ("?service=spyn", {"NAME": "", "service": "spyn"}),
    ],
)
def test_a_postgresql_url_is_read_as_libpq_reads_it(monkeypatch, url, expected):
    monkeypatch.delenv("PGDATABASE", raising=False)
    read = database_url.postgres(f"postgresql://{url}")
    assert {name: (read | read["OPTIONS"]).get(name) for name in expected} == expected


@pytest.mark.parametrize("url", ["ana:hunter2/x@db/spyn", "db/spyn?hunter2=1", "[hunter2/spyn"])
def test_a_malformed_url_is_refused_without_being_quoted(url):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as refusal:
        database_url.postgres(f"postgres://{url}")
    assert "hunter2" not in str(refusal.value)


def test_a_plus_in_a_sqlite_path_is_a_plus_unless_the_file_was_made_with_a_space(tmp_path):
    url = f"sqlite:///{tmp_path}/a+b%21?timeout=9"
    assert database_url.sqlite(url) == {"NAME": tmp_path / "a+b!", "OPTIONS": {"timeout": 9}}
    Path(tmp_path, "a b!").touch()
    assert database_url.sqlite(url)["NAME"] == tmp_path / "a b!"
