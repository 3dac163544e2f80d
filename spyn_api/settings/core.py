from pathlib import Path

from spyn_api.settings import environment

_SOURCE = Path(__file__).resolve().parents[2]

DEBUG = environment.switch("SPYN_DEBUG", False)

INSTALLED_APPS = [
    "spyn_api.accounts",
    "spyn_api.jobs",
    "spyn_api.oauth",
    "spyn_api.server",
    "games",
    "games.moderation",
    "games.admin",
    "games.feed",
    "games.notifications",
    "games.push",
    "games.friends",
    "games.ratings",
    "games.matchmaking",
    "games.leagues",
    "games.sandbox",
    "games.web",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "spyn_api.http.middleware.forwarded_scheme",
    "django.middleware.security.SecurityMiddleware",
    "spyn_api.http.middleware.content_security_policy",
    "spyn_api.http.middleware.cors",
    "spyn_api.http.middleware.optional_trailing_slash",
    "spyn_api.http.middleware.StaticFiles",
    "spyn_api.http.middleware.language",
    "spyn_api.http.middleware.skip_sessions_outside_admin",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "spyn_api.urls"
AUTH_USER_MODEL = "accounts.Account"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "DIRS": [_SOURCE / "spyn_api" / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_SOURCE / "spyn_api" / "static"]
WHITENOISE_USE_FINDERS = True  # served from the packages, so there is no collectstatic step

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [_SOURCE / package / "locale" for package in ("games", "spyn_api")]
TIME_ZONE = "UTC"
