"""Where other concerns take part in a game, which imports none of them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol
from uuid import UUID

from django.db.models import Q

from games.rules.dice import Dice, FairDice
from games.rules.options import BotLevel, DiceKind, Rules
from games.rules.refusal import Refusal
from games.store.game import StoredGame
from spyn_api.accounts.actor import Actor


@dataclass(frozen=True)
class Newcomer:
    name: str
    account_id: int | None = None  # by default, whoever seats them
    open: bool = False
    bot: BotLevel | None = None
    ready: bool = False
    named_by: int | None = None  # by default, the account that holds the seat


class Leagues(Protocol):
    def terms(self, actor: Actor, league_id: UUID) -> tuple[DiceKind, Rules, int | None]:
        """The dice, rules and clock of a game that this actor makes in the league, if they may."""

    def admit(self, game: StoredGame) -> None:
        """Hears of the game that was made on those terms."""

    def seat(self, actor: Actor, game: StoredGame, player: int, newcomer: Newcomer) -> None:
        """Hears, under the game's lock, of a seat that is added or taken over. It may refuse."""


leagues: Leagues | None = None

# Each is asked when an account joins a locked game, and says whether it was invited to it.
invitations: list[Callable[[StoredGame, int], bool]] = []

# Each says whether one account may read another's private profile.
profile_readers: list[Callable[[int, int], bool]] = []

# Called with a blocker, whose account is locked, and the account that it has just blocked.
on_block: list[Callable[[int, int], None]] = []

# The sandbox puts its own in this one's place.
server_dice: Callable[[StoredGame], Dice] = lambda game: FairDice(game.seed, game.state)  # noqa: E731

# For the sandbox's clock: each takes a step of a concern's loop, and says when the next matters.
timed_steps: list[Callable[[], datetime | None]] = []

# Each gives the games that a purge must leave, with their whole series.
keep_from_purge: list[Callable[[], Q]] = []


def the_leagues() -> Leagues:
    if leagues is None:
        raise Refusal("not_found", "This server has no leagues. Leave league out.", field="league")
    return leagues
