"""Jobs: queued with their cause, run in steps, and never dropped."""

import asyncio
import re
import threading
from datetime import timedelta
from uuid import UUID, uuid4

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from spyn_api.accounts.models import Account
from spyn_api.jobs import queue, scheduler, tasks
from spyn_api.jobs.models import Job
from spyn_api.jobs.tasks import LEASE, task
from tests.support.moderator import Moderator
from tools.server import ROOT, Server

HOUR = timedelta(hours=1)


@pytest.fixture(autouse=True)
def _only_the_tests_tasks(db):
    real = dict(tasks.registered)
    tasks.registered.clear()
    yield
    tasks.registered.clear()
    tasks.registered.update(real)


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield clock


def test_a_job_is_queued_once_and_only_if_its_cause_commits():
    seen, one = [], uuid4()

    @task("note")
    def note(what: UUID):
        seen.append(what)

    note.enqueue(one)
    note.enqueue(one)
    with transaction.atomic():
        note.enqueue(uuid4())
        transaction.set_rollback(True)
    assert (queue.run_due(), seen, Job.objects.count()) == (1, [one], 0)


def test_a_later_job_can_be_moved_hurried_and_cancelled(clock):
    later = task("later")(lambda number: None)
    for number in 1, 2, 3:
        later.enqueue(number, at=timezone.now() + HOUR)
    later.enqueue(1, at=timezone.now() + 2 * HOUR)
    later.enqueue(2)
    assert later.cancel(3)
    assert not later.cancel(3)
    steps = []
    for _ in range(3):
        steps.append(queue.run_due())
        clock.shift(HOUR)
    assert steps == [1, 0, 1]


def test_jobs_take_turns_step_by_step():
    seen = []
    count = task("count")(lambda name: seen.append(name) or seen.count(name) < 3)
    count.enqueue("a")
    count.enqueue("b")
    queue.run_due()
    assert seen == [*"ababab"]


def test_a_job_queued_again_while_it_runs_runs_once_more():
    seen = []

    @task("again")
    def again():
        seen.append(1)
        if len(seen) == 1:
            again.enqueue()

    again.enqueue()
    assert queue.run_due() == 2


def test_recurring_and_async_tasks(clock):
    @task("tidy", every=HOUR)
    async def tidy():
        assert await scheduler.in_thread(Job.objects.count) == 1

    assert [queue.run_due(), queue.run_due()] == [1, 0]
    clock.shift(HOUR)
    assert queue.run_due() == 1


def test_a_dead_servers_job_is_taken_over(clock):
    work = task("work")(lambda number: None)
    work.enqueue(1)
    assert queue.claim(["work"])
    work.begin(2)
    work.begin(3)
    work.finish(3)
    assert queue.run_due() == 0
    clock.shift(LEASE)
    assert queue.run_due() == 2


def test_a_failing_job_waits_ever_longer_and_a_superuser_can_try_it_now(clock):
    broken = [True]

    @task("fragile")
    def fragile():
        if broken:
            raise ValueError("Ana's name")

    fragile.enqueue()
    waits = []
    for _ in range(14):
        clock.move_to(Job.objects.get().due_at)
        assert queue.run_due(raising=False) == 1
        waits.append((Job.objects.get().due_at - timezone.now()).total_seconds())
    assert waits == [*(2**power for power in range(12)), 3600, 3600]

    marta = Moderator()
    assert "fragile()" not in marta.http.get("/admin/").content.decode()
    assert marta.http.post("/admin/jobs/retry/").status_code == 403
    Account.objects.update(is_superuser=True)
    page = marta.http.get("/admin/").content.decode()
    assert "ValueError in fragile" in page
    assert "Ana" not in page
    broken.clear()
    assert marta.http.post("/admin/jobs/retry/").status_code == 302
    assert (queue.run_due(), Job.objects.count()) == (1, 0)


def test_a_job_of_an_unknown_task_is_kept():
    task("newer")(lambda: None).enqueue()
    tasks.registered.clear()
    assert (queue.run_due(), Job.objects.count()) == (0, 1)


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_server_knows_every_task_from_its_start(tmp_path):
    """A job whose module nothing had imported would wait for ever, and show nowhere."""
    files = [*ROOT.glob("games/**/*.py"), *ROOT.glob("spyn_api/**/*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    script = "import spyn_api.asgi, spyn_api.jobs.tasks as t; print(*t.registered)"
    known = Server(tmp_path).manage("shell", "--no-imports", "--command", script).stdout.split()
    assert "feed.deliver" in known
    assert sorted(known) == sorted(re.findall(r'(?m)^@task\(\s*"(.+?)"', source))


@pytest.mark.postgres  # threads can't share the tests' SQLite, which is in memory
@pytest.mark.django_db(transaction=True)
def test_a_stuck_task_with_a_backlog_starves_no_other():
    go_on, done = threading.Event(), threading.Event()
    stuck = task("stuck")(lambda number: go_on.wait(60) and None)
    quick = task("quick")(done.set)
    for number in range(2 * scheduler.THREADS):
        stuck.enqueue(number)
    quick.enqueue()

    async def serve():
        async with scheduler.scheduling():
            ran = await asyncio.to_thread(done.wait, 30)
            go_on.set()
        return ran

    assert asyncio.run(serve())
