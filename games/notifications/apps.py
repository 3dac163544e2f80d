from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from games.jobs import outbox  # these need the models
        from games.notifications import writing
        from games.play.hooks import on_block
        from spyn_api.accounts.hooks import on_deletion

        outbox.consumers.append(writing.consume)
        on_block.append(writing.withdraw)
        on_deletion.append(writing.erase)
