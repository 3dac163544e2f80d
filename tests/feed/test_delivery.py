from standardwebhooks import Webhook

from tests.support.apps import App
from tests.support.client import ok
from tests.support.receiver import Receiver
from tests.support.waiting import eventually


def test_messages_are_signed_and_retried_and_a_hung_receiver_delays_no_other(start_server):
    app = App.on(start_server(SPYN_WEBHOOK_NETWORKS="127.0.0.1"))
    with Receiver("hang") as hung, Receiver(500) as flaky, Receiver() as healthy:
        _, hook, _ = (
            ok(app.send("POST", "/app/webhooks", {"url": receiver.url}), 201)
            for receiver in (hung, flaky, healthy)
        )
        eva = app.user("eva")
        game = eva.online()
        eventually(lambda: hung.requests and flaky.requests)  # so neither holds the log's end
        log = eva.log(eva.move(game, "cancel"))
        eventually(lambda: [entry["event"] for entry in healthy.entries] == log)
        assert app.pages("/app/webhooks")[0]["last_failure"] is None  # it still hangs
        eventually(lambda: flaky.entries and flaky.entries[-1]["event"] == log[-1])
    (first, refused), (second, accepted), *_ = flaky.requests
    assert (first["webhook-id"], refused) == (second["webhook-id"], accepted)
    messages = [Webhook(hook["secret"]).verify(body, dict(head)) for head, body in flaky.requests]
    assert [entry["event"] for message in messages[1:] for entry in message["results"]] == log
