import hashlib
from typing import Any

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone

FAILING = Q(failures__gte=3)  # one or two may be a busy lock or a restart of the database


class Job(models.Model):
    """A call of a task that has yet to finish."""

    key = models.CharField(primary_key=True, max_length=64)
    task = models.CharField(max_length=100)
    arguments = models.JSONField()
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    leased_until = models.DateTimeField(null=True)  # while a server runs a step of it
    queued_at = models.DateTimeField(default=timezone.now)
    revision = models.BigIntegerField(default=0)  # rises when it is queued again
    failures = models.PositiveIntegerField(default=0)  # in a row
    error = models.TextField(blank=True)

    class Meta:
        default_permissions = []
        indexes = [models.Index(name="job_failing", fields=["queued_at"], condition=FAILING)]

    def __str__(self) -> str:
        return f"{self.task}({', '.join(map(str, self.arguments))})"


def call_of(task: str, *arguments: Any) -> dict[str, Any]:
    """The columns that identify a job. Stored keys and migrations rely on this staying as it is."""
    key = hashlib.sha256(msgspec.json.encode([task, arguments])).hexdigest()
    return {"key": key, "task": task, "arguments": msgspec.to_builtins(list(arguments))}
