from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate

from games import append_only


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.play import blocks  # they need the models
        from spyn_api.accounts import hooks

        hooks.on_deletion.append(blocks.erase)
        pre_migrate.connect(append_only.lift_for_migration, sender=self)
        post_migrate.connect(append_only.install, sender=self)
