"""A move's cost by the length of the game, the players, the caller's history and all games stored.

See docs/performance.md.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tqdm import trange

from benchmarks.harness import report, usage
from benchmarks.harness.contenders import count_in_postgres
from benchmarks.harness.filling import fill
from benchmarks.harness.games import Api, Game, ListedGame
from benchmarks.harness.running import count, print_report, progress
from tools.postgres import Cluster, new_database
from tools.server import Server

# The large database comes last, so that its writes can't slow the other comparisons.
TARGETS = {"turns": 1.2, "players": 10, "history": 1.2, "games": 1.2}
FEW_GAMES = 100
_ORIGINAL_GAMES = 10
_WARM_UP_ROUNDS = 2


@dataclass(frozen=True)
class Site:
    """A server on a database of its own."""

    api: Api
    url: str
    pids: list[int]  # the server's and PostgreSQL's


@dataclass
class Side:
    """One side of a comparison. A round is one turn in each of `games`, which may repeat."""

    name: str
    site: Site
    games: Callable[[], list[Game]]
    seconds: list[list[float]] = field(default_factory=list)  # of each move, by round
    cpu_seconds: float = 0

    def play(self, *, timed: bool = True) -> None:
        games = self.games()
        before = usage.cpu_seconds(self.site.pids)
        seconds = [move for game in games if game.turn_number for move in game.play_turn()]
        if timed:
            self.cpu_seconds += usage.cpu_seconds(self.site.pids) - before
            self.seconds.append(seconds)
        self.site.api.close()

    def move_ms(self) -> float:
        return 1000 * median(map(mean, self.seconds))

    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / sum(map(len, self.seconds))


def parse(arguments: Sequence[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scaling", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=TARGETS, default=[*TARGETS], help="all by default")
    add("--turn", type=count, default=5000, help="the late turn (%(default)s)")
    add("--games", type=count, default=100_000, help="in the large database (%(default)s)")
    add("--history", type=count, default=20_000, help="games of the same two (%(default)s)")
    add("--players", type=count, default=1000, help="in the large game (%(default)s)")
    add("--rounds", type=count, default=20, help="for each side (%(default)s)")
    add("--turns-a-round", type=count, default=20, help="(%(default)s)")
    return parser.parse_args(arguments)


def measure(options: argparse.Namespace) -> str:
    comparisons = {
        "turns": _by_turn,
        "games": _by_games_stored,
        "players": _by_players,
        "history": _by_history,
    }
    rows = []
    with Cluster() as cluster:
        for name in (name for name in TARGETS if name in options.only):
            with comparisons[name](cluster, options) as (small, large):
                progress(f"Timing {large.name} against {small.name}")
                for number in range(-_WARM_UP_ROUNDS, options.rounds):
                    for side in (small, large) if number % 2 else (large, small):
                        side.play(timed=number >= 0)
            rows.append(row(small, large, TARGETS[name]))
        setting = (
            f"{report.machine(cluster.url)} One move at a time, in {options.rounds} alternating "
            f"rounds of {options.turns_a_round} turns a side; median (least–most) of the rounds."
        )
    header = ["a move", "against", "time, ms", "ratio", "CPU, ms", "ratio", "target"]
    return f"{setting}\n\n{report.table(header, rows)}"


def row(small: Side, large: Side, target: float) -> list[str]:
    ratios = [mean(a) / mean(b) for a, b in zip(large.seconds, small.seconds, strict=True)]
    cpu_ratio = large.cpu_ms() / small.cpu_ms() if small.cpu_seconds else float("inf")
    return [
        large.name,
        small.name,
        f"{large.move_ms():.2f} / {small.move_ms():.2f}",
        report.spread(ratios, 2),
        f"{large.cpu_ms():.2f} / {small.cpu_ms():.2f}",
        f"{cpu_ratio:.2f}",
        f"both within {target:g}: {report.verdict(max(median(ratios), cpu_ratio) <= target)}",
    ]


@contextmanager
def _by_turn(cluster: Cluster, options: argparse.Namespace) -> Iterator[tuple[Side, Side]]:
    with _site(cluster) as site:
        tokens, turns = site.api.guests(2), range(options.turns_a_round)

        def new_game() -> Game:
            return Game(site.api, tokens, table=True)

        long = new_game()
        for _ in trange(1, options.turn, desc="Playing a long game", disable=None):
            long.play_turn()
        yield (
            Side("on turn 1", site, lambda: [new_game() for _ in turns]),
            Side(f"from turn {long.turn_number:,} on", site, lambda: [long for _ in turns]),
        )


@contextmanager
def _by_games_stored(cluster: Cluster, options: argparse.Namespace) -> Iterator[tuple[Side, Side]]:
    def side(site: Site, games: int) -> Side:
        for _ in range(min(_ORIGINAL_GAMES, options.games)):
            game = Game(site.api, site.api.guests(2))
            while game.turn_number:
                game.play_turn()
        site.api.close()
        fill(site.url, games)
        stored, events = (
            count_in_postgres(site.url, f"SELECT count(*) FROM {table}")
            for table in ("games_game", "games_event")
        )
        name = f"with {stored:,} games ({events:,} events) stored"
        return Side(name, site, _duels(site.api, options.turns_a_round))

    with _site(cluster) as small, _site(cluster) as large:
        yield side(small, FEW_GAMES), side(large, options.games)


@contextmanager
def _by_history(cluster: Cluster, options: argparse.Namespace) -> Iterator[tuple[Side, Side]]:
    def side(site: Site, games: int) -> Side:
        tokens = site.api.guests(2)
        for _ in range(min(_ORIGINAL_GAMES, options.history)):
            game = Game(site.api, tokens)
            while game.turn_number:
                game.play_turn()
        site.api.close()
        fill(site.url, games, same_accounts=True)
        endless = ListedGame(site.api, tokens, table=True)
        site.api.close()
        name = f"or a list, after {games:,} games of one's own"
        return Side(name, site, lambda: [endless] * options.turns_a_round)

    with _site(cluster) as small, _site(cluster) as large:
        yield side(small, _ORIGINAL_GAMES), side(large, options.history)


@contextmanager
def _by_players(cluster: Cluster, options: argparse.Namespace) -> Iterator[tuple[Side, Side]]:
    with _site(cluster) as site:
        progress(f"Seating {options.players:,} players")
        crowd = _in_play(site.api, [site.api.guests(options.players)])
        yield (
            Side("between two", site, _duels(site.api, options.turns_a_round)),
            Side(
                f"among {options.players:,} players", site, lambda: crowd() * options.turns_a_round
            ),
        )


def _duels(api: Api, games: int) -> Callable[[], list[Game]]:
    pairs = [api.guests(2) for _ in range(games)]
    api.close()
    return _in_play(api, pairs)


def _in_play(api: Api, tables: list[list[str]]) -> Callable[[], list[Game]]:
    """A game for each list of accounts, replaced by a new one once it has ended."""
    games: dict[int, Game] = {}

    def current() -> list[Game]:
        for number, tokens in enumerate(tables):
            if number not in games or not games[number].turn_number:
                games[number] = Game(api, tokens)
        return list(games.values())

    return current


@contextmanager
def _site(cluster: Cluster) -> Iterator[Site]:
    url = new_database(cluster.url)
    with (
        TemporaryDirectory(prefix="spyn-scaling-") as folder,
        # One worker, so that both sides of a comparison meet an equally warm process.
        Server(Path(folder), url, SPYN_WORKERS="1") as server,
        closing(Api(server.port)) as api,
    ):
        yield Site(api, url, [server.process.pid, usage.postmaster(cluster)])


if __name__ == "__main__":
    print_report(lambda: measure(parse()))
