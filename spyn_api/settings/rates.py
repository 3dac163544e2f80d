"""Rate limits. Those by address leave room for forty people on one pub's wifi."""

import re

from django.core.exceptions import ImproperlyConfigured

from spyn_api.settings import environment

_DEFAULTS = {
    "accounts": "200/1h",
    "account_changes": "60/1h",
    "account_exports": "10/1h",
    "consents": "60/1h",
    "consents_by_address": "600/1h",
    "device_codes_by_address": "600/1h",
    "logins_by_address": "300/15m",
    "wrong_passwords": "10/15m",
    "wrong_passwords_by_username": "100/1h",
    "wrong_codes": "20/10m",
    "wrong_codes_by_address": "300/10m",
    "games": "300/1h",
    "games_by_address": "2000/1h",
    "reports": "20/1h",
    "reports_by_address": "200/1h",
    "imports": "20/1h",
    "imports_by_address": "200/1h",
    "moves": "1200/1m",
    "moves_by_address": "12000/1m",
    "emotes": "20/1m",
    "emotes_by_address": "1200/1m",
    "advice_by_address": "3000/1m",
    "replays_by_address": "3000/1m",
    "records_by_address": "600/1m",
    "reads": "6000/1m",
    "reads_by_address": "30000/1m",
    "turned_away_by_address": "3000/1m",
    "heavy_seconds": "60/5m",
    "heavy_seconds_by_address": "120/5m",
    "kept_kilobytes": "20000/1h",
    "kept_kilobytes_by_address": "100000/1h",
}
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def _rate(name: str, default: str) -> tuple[int, int]:
    """How many, in how many seconds."""
    variable = f"SPYN_RATE_{name.upper()}"
    value = environment.text(variable, default)
    found = re.fullmatch(r"([1-9]\d{0,8}) */ *([1-9]\d{0,4})? *([smhd])", value.lower())
    if not found:
        raise ImproperlyConfigured(
            f"{variable} must be a count and a time in s, m, h or d, "
            f"such as {default}, not {value!r}."
        )
    return int(found[1]), int(found[2] or 1) * _SECONDS[found[3]]


SPYN_THROTTLE = environment.switch("SPYN_THROTTLE", True)
SPYN_APP_SHARE = environment.number("SPYN_APP_SHARE", 10, most=10_000)  # as so many addresses
SPYN_RATES: dict[str, tuple[int, int]] = {}
defaults: dict[str, str] = {}


def declare(**rates: str) -> None:
    """Adds limits, each of which `SPYN_RATE_<NAME>` can set."""
    defaults.update(rates)
    SPYN_RATES.update({name: _rate(name, default) for name, default in rates.items()})


declare(**_DEFAULTS)
