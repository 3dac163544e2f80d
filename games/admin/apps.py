from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AdminPagesConfig(AppConfig):
    name = "games.admin"
    label = "admin_pages"  # `admin` is Django's

    def ready(self) -> None:
        from games.admin.site import site  # they need the models
        from games.moderation import group

        autodiscover_modules("admin_pages")  # each registers its pages on `games.admin.site`
        group.viewable.update(site._registry)
