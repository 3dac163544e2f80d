from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "games.leagues"
    verbose_name = _("Leagues")

    def ready(self) -> None:
        from games.jobs import outbox  # these need the models
        from games.leagues import admission, departures, in_games, moderating, results
        from games.play import hooks as game_hooks
        from games.store import hooks as store_hooks
        from spyn_api.accounts import hooks as account_hooks

        game_hooks.leagues = admission
        game_hooks.keep_from_purge.append(results.not_yet_followed)
        store_hooks.on_load.append(in_games.add_tables)
        store_hooks.also_listed.append(in_games.tables_organised_by)
        outbox.consumers.append(results.consume)
        moderating.register()
        # First, while the seats still say which names the account chose.
        account_hooks.on_deletion.insert(0, departures.erase_from_leagues)
