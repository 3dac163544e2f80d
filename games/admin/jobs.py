"""Jobs that keep failing, for superusers."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from spyn_api.db.transaction import write_transaction
from spyn_api.jobs.models import FAILING, Job


def failing_jobs() -> QuerySet[Job]:
    return Job.objects.filter(FAILING).order_by("queued_at")


@require_POST
def retry_jobs(request: HttpRequest) -> HttpResponse:
    if not request.user.is_superuser:
        raise PermissionDenied
    with write_transaction():
        failing_jobs().update(due_at=timezone.now())
    messages.success(request, gettext("They are being tried. Those that succeed leave the list."))
    return redirect("admin:index")
