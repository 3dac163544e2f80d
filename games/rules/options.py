"""What a host chooses for a game."""

from dataclasses import dataclass
from typing import Annotated, Literal

from games.rules.refusal import Refusal

RULES_VERSION = 1

DiceKind = Literal["server", "table"]
Targeting = Literal["next", "choose"]
Scorers = Literal["host", "anyone"]
BotLevel = Literal["easy", "normal", "perfect"]

MIN_PLAYERS = 2
MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 7 * 24 * 60 * 60
MAX_BOT_DELAY_MS = 60_000


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The targeting and the house rules."""

    targeting: Annotated[
        Targeting, "Whom an attack hits: the `next` living seat, or one you `choose`."
    ] = "next"
    hit_faces: Annotated[bool, "An attack by N earns a bonus throw, in which each N adds N."] = (
        False
    )
    bonus_chaining: Annotated[bool, "The bonus goes on while it hits."] = False
    overflow_carry: Annotated[bool, "Damage beyond the target's life goes on to the next seat."] = (
        False
    )


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each is served with the game, and with the events `created` and `configured`."""

    rules: Annotated[Rules, "The rules in force."] = Rules()
    listed: Annotated[bool, "Whether the lobby shows it, and anyone may join."] = False
    max_players: Annotated[
        int | None, "The most seats that it takes; null for the server's limit."
    ] = None
    turn_seconds: Annotated[int | None, "The time for a turn; null for no clock."] = None
    bot_delay_ms: Annotated[int, "The pause before each move of a bot."] = 600
    advice: Annotated[bool, "Whether advice is given during play."] = True
    scorers: Annotated[
        Scorers, "Who keeps score at a table: the `host`, or `anyone` in the game."
    ] = "host"
    ready_check: Annotated[bool, "Whether the start waits until every seat is ready."] = False
    open_host: Annotated[bool, "Whether anyone with a seat at a table may become its host."] = False


def check_rules(rules: Rules) -> None:
    if rules.bonus_chaining and not rules.hit_faces:
        raise Refusal(
            "chaining_needs_hit_faces",
            "bonus_chaining repeats the bonus throw, so turn hit_faces on as well.",
            field="rules.bonus_chaining",
        )


def check_options(options: Options, dice: DiceKind) -> None:
    check_rules(options.rules)
    if options.turn_seconds is not None and dice == "table":
        raise Refusal(
            "server_dice_only",
            "Only a game with server dice has a turn clock. Leave turn_seconds out.",
            field="turn_seconds",
        )
    if options.scorers != "host" and dice == "server":
        raise Refusal(
            "table_dice_only",
            "With server dice each player makes their own moves. Leave scorers out.",
            field="scorers",
        )
    if options.open_host and dice == "server":
        raise Refusal(
            "table_dice_only",
            "Only a table's hosting can be taken over. Leave open_host out.",
            field="open_host",
        )


def same_terms(one: Options, other: Options) -> bool:
    """The terms are what a player agrees to by being ready: the rules and the clock."""
    return (one.rules, one.turn_seconds) == (other.rules, other.turn_seconds)
