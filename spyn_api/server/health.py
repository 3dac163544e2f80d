from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from spyn_api.http import problems


def alive(request: HttpRequest) -> HttpResponse:
    """The process answers. It says nothing of the database, whose outage a restart won't mend."""
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return problems.respond(problems.database_away())
    return JsonResponse({"status": "ok"})
