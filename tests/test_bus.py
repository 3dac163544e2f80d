"""A message reaches every subscriber, whatever another does with it."""

import pytest

from games.live.topics import Wake, wakes
from spyn_api.db.monitor import monitor

WAKE = Wake("feed", ["7"])


def from_another_process(line):
    for listener in monitor.relay.listeners:
        listener(line)


@pytest.mark.parametrize(
    "send",
    [
        pytest.param(lambda: wakes.publish(WAKE), id="from here"),
        pytest.param(
            lambda: from_another_process(b'topics {"topic":"feed","keys":["7"]}'), id="from afar"
        ),
    ],
)
def test_a_failing_subscriber_stops_no_other(db, send, caplog, django_capture_on_commit_callbacks):
    heard = []
    with (
        wakes.subscribed(lambda wake: 1 / 0),
        wakes.subscribed(heard.append),
        django_capture_on_commit_callbacks(execute=True),
    ):
        send()
    assert heard == [WAKE]
    assert "ZeroDivisionError" in caplog.text


def test_another_releases_messages_are_passed_over(caplog):
    heard = []
    with wakes.subscribed(heard.append):
        for line in (b'{"topic":"feed","keys":["7"]}', b"topics [1]", b"unknown null"):
            from_another_process(line)
    assert (heard, caplog.text) == ([], "")
