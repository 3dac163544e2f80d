from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"

    def ready(self) -> None:
        from games.jobs import outbox  # these need the models
        from games.matchmaking import no_shows, seeks
        from spyn_api.accounts import hooks

        outbox.consumers.append(no_shows.consume)
        hooks.on_ban.append(seeks.withdraw_all)
        hooks.on_deletion.append(seeks.withdraw_all)
