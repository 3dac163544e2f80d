import time
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from spyn_api.db import readiness


@pytest.fixture
def write(db, monkeypatch):
    write = Mock()
    monkeypatch.setattr(readiness, "_spill_on_postgres", write)
    monkeypatch.setattr(readiness, "_write_beside_sqlite", write)
    readiness._check_room.cache_clear()
    return write


def test_asking_again_and_again_writes_once_a_second(write):
    began = time.monotonic()
    for _ in range(100):
        readiness.check()
    assert 1 <= write.call_count <= 1 + time.monotonic() - began


def test_a_full_disk_is_tried_again_at_once(write):
    write.side_effect = [OperationalError, None]
    with pytest.raises(OperationalError):
        readiness.check()
    readiness.check()
    assert write.call_count == 2
