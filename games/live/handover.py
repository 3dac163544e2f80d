from abc import ABC, abstractmethod

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from games.live.hub import hub
from games.live.waiter import Waiter
from spyn_api.http import problems
from spyn_api.http.payers import Payer
from spyn_api.server.exchange import Answer, Exchange


class Handover(ABC):
    """The part of an answer that waits, which the gateway runs once the view has returned.

    Under a plain WSGI server it never runs, and the client gets the view's answer as it stands.
    """

    def __init__(self, request: HttpRequest):
        self._payer = Payer.of(request)

    def attach_to(self, response: HttpResponseBase) -> None:
        response.handover = self  # type: ignore[attr-defined]

    async def __call__(self, exchange: Exchange, answer: Answer) -> None:
        if exchange.scope["method"] == "HEAD":
            await exchange.answer(answer)
        elif refusal := hub.refusal_for(self._payer):
            response = problems.respond_outside_django(exchange.environ, refusal)
            await exchange.answer(Answer.of(response))
        else:
            answer.headers = [h for h in answer.headers if h[0] != b"content-length"]
            with hub.waiting(exchange, self._payer) as waiter:
                await self.serve(exchange, answer, waiter)

    @abstractmethod
    async def serve(self, exchange: Exchange, answer: Answer, waiter: Waiter) -> None: ...
