from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "games.moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        from games.moderation import departures, group  # they need the models
        from spyn_api.accounts import hooks

        post_migrate.connect(group.install, sender=self)
        hooks.on_deletion.append(departures.erase_from_games)
