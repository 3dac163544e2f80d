from django.apps import AppConfig


class PushConfig(AppConfig):
    name = "games.push"

    def ready(self) -> None:
        from games.jobs import outbox  # these need the models
        from games.push import delivery

        outbox.consumers.append(delivery.consume)
