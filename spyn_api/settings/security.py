from corsheaders.defaults import default_headers
from django.core.exceptions import ImproperlyConfigured

from spyn_api.settings import environment, hosts
from spyn_api.settings.secret_key import stored_secret_key

SECRET_KEY = environment.text("SPYN_SECRET_KEY") or stored_secret_key()
ALLOWED_HOSTS = hosts.host_names("SPYN_ALLOWED_HOSTS")

SPYN_TRUSTED_PROXIES = hosts.networks("SPYN_TRUSTED_PROXIES")

SPYN_HTTPS = environment.switch("SPYN_HTTPS", False)
if SPYN_HTTPS and not SPYN_TRUSTED_PROXIES:
    raise ImproperlyConfigured(
        "SPYN_HTTPS needs SPYN_TRUSTED_PROXIES, the address of the proxy that ends TLS. "
        "Without it every request would be redirected for ever."
    )
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SPYN_HTTPS
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]  # probes don't come through the proxy
SECURE_HSTS_SECONDS = environment.number("SPYN_HSTS_SECONDS", 30 * 86400, 0) if SPYN_HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SPYN_HTTPS
SECURE_HSTS_PRELOAD = environment.switch("SPYN_HSTS_PRELOAD", False)
# Django's check urges `preload`, which takes months to undo.
SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Open to every origin by default: the API takes bearer tokens, never cookies.
CORS_ALLOWED_ORIGINS = hosts.origins("SPYN_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    *default_headers,
    *("idempotency-key", "if-match", "if-none-match", "last-event-id", "spyn-user"),
]
CORS_EXPOSE_HEADERS = [
    *("etag", "retry-after", "content-disposition", "x-request-id"),
    *("date", "ratelimit", "ratelimit-policy"),
]

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
