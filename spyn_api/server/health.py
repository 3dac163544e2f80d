import logging

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse

from spyn_api.db import readiness
from spyn_api.http import problems

logger = logging.getLogger(__name__)


def alive(request: HttpRequest) -> HttpResponse:
    """The process answers. It says nothing of the database, whose outage a restart won't mend."""
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    try:
        readiness.check()
    except (DatabaseError, InterfaceError) as error:
        logger.warning("The database is not ready: %s", error)
        return problems.respond(problems.database_away())
    return JsonResponse({"status": "ok"})
