import random
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from typing import Any, get_args

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.arena import author
from games.arena.contest import Contest
from games.arena.mistakes import move, position
from games.arena.share import Share
from games.rules.options import MIN_PLAYERS, BotLevel, Rules, Targeting, check_rules
from games.rules.refusal import Refusal
from games.rules.values import values_of

KINDS_SHOWN = 5
_HOUSE_RULES = [name for name, value in values_of(Rules()).items() if value is False]


class Command(BaseCommand):
    help = "Plays your strategy against a bot, and shows where it loses most. It needs no server."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("strategy", metavar="FILE:FUNCTION", help="Gets the game, and returns a move.")
        add("--against", default="perfect", help="easy, normal, perfect (default) or FILE:FUNCTION")
        add("--games", type=_whole(1, 10**9), default=10_000, help="10000 by default.")
        add("--seed", type=int, default=1, help="Of the dice and of `random`; 1 by default.")
        players = _whole(MIN_PLAYERS, settings.SPYN_MAX_PLAYERS)
        add("--players", type=players, default=MIN_PLAYERS, help="Yours included; 2 by default.")
        add("--targeting", choices=get_args(Targeting), default="next")
        for rule in _HOUSE_RULES:
            add(f"--{rule.replace('_', '-')}", action="store_true", help="A house rule.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            contest = _contest(options)
            self._play(contest, options["games"], shown=bool(options["verbosity"]))
        except (author.StrategyError, Refusal) as error:
            raise CommandError(error) from error
        for line in _report(contest, options["players"]):
            self.stdout.write(line)

    def _play(self, contest: Contest, games: int, *, shown: bool) -> None:
        try:
            for _ in tqdm(range(games), unit="game", leave=False, disable=None if shown else True):
                contest.play()
        except KeyboardInterrupt:
            if not contest.games:
                raise
            self.stdout.write("Stopped early.")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


def _contest(options: dict[str, Any]) -> Contest:
    rules = Rules(**{name: options[name] for name in values_of(Rules())})
    check_rules(rules)
    random.seed(options["seed"])
    rival = options["against"]
    if ":" in rival:
        rival = author.load(rival)
    elif rival not in get_args(BotLevel):
        raise CommandError(f"There is no bot {rival}. Name easy, normal, perfect or FILE:FUNCTION.")
    strategy = author.load(options["strategy"])
    return Contest(strategy, rival, rules, options["players"], options["seed"])


def _report(contest: Contest, players: int) -> Iterator[str]:
    games, kinds = contest.games, contest.mistakes.costliest()
    won = Share(contest.wins, games)
    yield f"Won {contest.wins:,} of {games:,}: {won}. A fair share is {1 / players:.1%}."
    yield f"Gave away {100 * sum(kind.cost for kind in kinds) / games:.2f} points of chance a game."
    if kinds:
        yield "\nPoints   Times  Costliest decisions, each with its worst case"
    for kind in kinds[:KINDS_SHOWN]:
        worst = kind.worst
        yield f"{100 * kind.cost / games:6.2f} {kind.count:7,}  {kind.name}"
        yield f"{'':18}{position(worst.state, worst.turn)}"
        yield f"{'':18}{move(worst.chosen)} costs {100 * worst.cost:.1f} against {move(worst.best)}"
