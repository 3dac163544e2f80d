from django.apps import AppConfig


class FeedConfig(AppConfig):
    name = "games.feed"

    def ready(self) -> None:
        from games.feed.writing import consume
        from games.jobs import outbox

        outbox.consumers.append(consume)
