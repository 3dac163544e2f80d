from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"

    def ready(self) -> None:
        from games.jobs import outbox  # these need the models
        from games.matchmaking import matcher, no_shows, seeks
        from games.play.hooks import timed_steps
        from spyn_api.accounts import hooks

        outbox.consumers.append(no_shows.consume)
        timed_steps.append(matcher.match_and_look_ahead)
        hooks.on_ban.append(seeks.withdraw_all)
        hooks.on_deletion.append(seeks.withdraw_all)
