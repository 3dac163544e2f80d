from datetime import timedelta
from types import SimpleNamespace

import time_machine
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from games.feed.models import Webhook
from games.models import OutboxEntry
from spyn_api.jobs.models import Job, call_of
from spyn_api.server import gauges


def read():
    return {name: round(value) for name, _, value in gauges.read_all() if value}


def test_each_backlog_shows_in_its_own_metric(ana, monkeypatch):
    autodiscover_modules("services")
    monkeypatch.setattr(gauges, "connection", SimpleNamespace(close=lambda: None))  # the test's
    with time_machine.travel(now := timezone.now(), tick=False) as clock:
        ana.online(turn_seconds=60)
        assert OutboxEntry.objects.exists()
        assert read() == {}
        due_at = now + timedelta(seconds=30)
        Job.objects.create(**call_of("outbox.hand_over_again"), due_at=due_at, failures=3)
        for attempts, due_at in ((0, now), (2, now), (9, None)):  # active, retrying and paused
            Webhook.objects.create(
                app_id=ana.account["id"], cursor=0, attempts=attempts, due_at=due_at
            )
        clock.shift(100)
        assert read() == {
            "spyn_outbox_delay_seconds": 100,
            "spyn_clock_delay_seconds": 40,
            "spyn_job_delay_seconds": 70,
            "spyn_failing_jobs": 1,
            "spyn_failing_webhooks": 1,
        }
