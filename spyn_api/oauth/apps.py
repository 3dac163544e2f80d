from django.apps import AppConfig


class OAuthConfig(AppConfig):
    name = "spyn_api.oauth"

    def ready(self) -> None:
        from spyn_api.oauth import expiry  # noqa: F401 (it registers its task)
