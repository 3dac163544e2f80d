import pytest

from benchmarks import presence


@pytest.mark.postgres
@pytest.mark.needs("npm", "nginx", "openssl")
def test_each_database_and_way_of_being_online_gets_a_row(monkeypatch):
    monkeypatch.setenv("SPYN_WORKERS", "1")
    monkeypatch.setattr(presence, "READS", 2)
    report = presence.measure(presence.parse(["--accounts=52", "--rounds=1", "--seconds=0.6"]))
    assert report.count("| Spyn, ") == 4
