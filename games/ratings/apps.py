from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.jobs import outbox  # these need the models
        from games.play.hooks import keep_from_purge
        from games.ratings import duels, leaderboard, steps
        from spyn_api.accounts import hooks

        outbox.consumers += [steps.consume, duels.consume]
        keep_from_purge.append(duels.awaiting_analysis)
        hooks.on_visibility_change.append(leaderboard.copy_visibility)
        hooks.on_deletion.append(leaderboard.hide)
