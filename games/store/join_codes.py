"""Join codes, which people read out and type."""

import secrets
import unicodedata

# Without 0 O Q, 1 I L, 5 S, 2 Z, 8 B and U V, each of which passes for another.
ALPHABET = "34679ACDEFGHJKMNPRTWXY"
LENGTH = 6


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normalise(typed: str) -> str:
    """Case, spaces, dashes and full-width forms don't matter."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(character for character in plain if character.isalnum())
