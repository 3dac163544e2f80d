"""What a seeker asks for, and the game that it makes."""

from dataclasses import dataclass, field
from datetime import timedelta

import msgspec

from games.rules.options import MIN_PLAYERS, Options, Rules

MAX_PLAYERS = 6
TURN_SECONDS = 60
SHORTEST_LASTING_TURN = 3600
READY_WITHIN = timedelta(seconds=30)


@dataclass(frozen=True, kw_only=True)
class Terms:
    players: int = MIN_PLAYERS
    rated: bool = False
    rules: Rules = field(default_factory=Rules)
    turn_seconds: int = TURN_SECONDS

    @classmethod
    def parse(cls, text: str) -> "Terms":
        return msgspec.json.decode(text, type=cls)

    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    def options(self) -> Options:
        return Options(
            rules=self.rules,
            turn_seconds=self.turn_seconds,
            advice=not self.rated,
        )
