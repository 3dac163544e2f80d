from django.apps import AppConfig
from django.db.models import Q
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "games.moderation"
    verbose_name = _("Moderation")

    def ready(self) -> None:
        # These need the models.
        from games.moderation import account_names, departures, erasure, group, subjects
        from games.play.hooks import keep_from_purge
        from spyn_api.accounts import hooks

        subjects.registered[account_names.KIND] = account_names.SUBJECT
        post_migrate.connect(group.install, sender=self)
        hooks.on_ban.append(departures.after_ban)
        hooks.on_deletion.append(erasure.erase_from_games)
        keep_from_purge.append(lambda: Q(reports__status="open"))
        keep_from_purge.append(lambda: Q(series__players__reports__status="open"))
