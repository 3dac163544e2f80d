from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.core.handlers.wsgi import WSGIRequest


class Request(WSGIRequest):
    """Django decodes the query in the Content-Type's charset while it builds the request.

    No error handler runs that early, so a failure is noted here and refused by the middleware.
    """

    is_unreadable = False

    def _set_content_type_params(self, meta: Any) -> None:
        try:
            super()._set_content_type_params(meta)  # type: ignore[misc]
        except (LookupError, ValueError, SuspiciousOperation):
            self.content_type, self.content_params, self._encoding = "", {}, None
            self.is_unreadable = True
        if self.encoding:  # it is the body's: read as UTF-16, a query would lose every parameter
            self.encoding = None  # type: ignore[assignment]
