import json
import os
import re
import subprocess
import sys
from io import StringIO
from pathlib import Path

import numpy as np
import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from games.arena import author
from games.arena.contest import Contest
from games.arena.mistakes import Mistake, kind_of
from games.arena.share import Share
from games.rules.options import Rules
from games.strategy.advice import Option
from tests.support.advice_positions import position

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs/examples/strategy.py"
FOLLOWS_THE_ADVICE = """
from games.rules.options import Rules
from games.strategy.advice import options
from tests.support.advice_positions import position

def decide(game):
    turn, lives = game["turn"], [player["life"] for player in game["players"]]
    dice = tuple(turn["faces"]), tuple(turn["kept"])
    state = position(Rules(**game["rules"]), lives, *dice, turn["seat"])
    best = options(state, state.turn)[0]
    if best.keep:
        return {"action": "reroll", "keep": best.keep}
    return {"action": "stand", "target": best.target}
"""


@pytest.fixture(autouse=True)
def own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.fixture
def written(tmp_path):
    def written(source):
        (tmp_path / "mine.py").write_text(source)
        return f"{tmp_path / 'mine.py'}:decide"

    return written


def arena(strategy, *options, games=10):
    out = StringIO()
    call_command("arena", strategy, "--games", str(games), *options, stdout=out)
    return out.getvalue()


def returning(move):
    return f"def decide(game):\n    return {move}\n"


def test_the_example_in_the_docs_is_ten_lines_and_beats_the_easy_bot():
    source = EXAMPLE.read_text()
    assert len(source.splitlines()) == 10
    assert source in (ROOT / "docs/strategy.md").read_text()
    said = arena(f"{EXAMPLE}:decide", "--against", "easy", games=30)
    assert float(re.search(r"\((\S+)% to", said)[1]) > 50
    assert "Stood on 30, where a reroll was better" in said


def test_a_seed_repeats_a_run_with_the_strategys_own_random_choices(written):
    strategy = written(
        "import random\n"
        "def decide(game):\n"
        "    keep = {'action': 'reroll', 'keep': [random.randrange(6)]}\n"
        "    return {'action': 'stand'} if game['turn']['kept'] else keep\n"
    )
    first = arena(strategy)
    assert arena(strategy) == first != arena(strategy, "--seed", "2")
    assert first.count(" costs ") == 5


@pytest.mark.parametrize("table", ["", "--players 4 --targeting choose --hit-faces"])
def test_following_the_advice_gives_nothing_away(written, table):
    said = arena(written(FOLLOWS_THE_ADVICE), *table.split(), games=2)
    assert said.endswith("Gave away 0.00 points of chance a game.\n")


def test_another_file_can_be_the_rival(written):
    said = arena(f"{EXAMPLE}:decide", "--against", written(returning({"action": "stand"})))
    assert said.startswith("Won 10 of 10: 100.0% (72.2% to 100.0%). A fair share is 50.0%.")
    with pytest.raises(CommandError, match=r"^The rival, in game 1, turn 2: lives"):
        arena(f"{EXAMPLE}:decide", "--against", written(returning(None)))


def test_a_move_may_hold_numpys_numbers():
    for keep in (np.flatnonzero([0, 1, 1]), [np.int64(1), 2]):
        assert author.read_move({"action": "reroll", "keep": keep}).keep == (1, 2)


def test_no_wins_have_an_interval_from_zero():
    assert str(Share(0, 3)) == "0.0% (0.0% to 56.2%)"


def test_the_strategy_takes_each_seat_in_turn():
    seats = set()

    def stands(game):
        seats.add((contest.games, game["turn"]["seat"]))
        return {"action": "stand"}

    contest = Contest(stands, "easy", Rules(), 3, seed=1)
    for _ in range(4):
        contest.play()
    assert seats == {(0, 0), (1, 1), (2, 2), (3, 0)}


def test_the_strategy_sees_what_the_api_shows(ana):
    faces = (6, 6, 6, 6, 5, 4)
    game = ana.move(ana.table([20, 9, 14], targeting="choose"), "roll", faces=list(faces))
    state = position(Rules(targeting="choose"), [20, 9, 14], faces)
    shown = author.view(replace(state, starting_lives=state.lives), state.turn)
    assert json.loads(json.dumps(shown)) == shown
    assert (shown["rules"], shown["turn"]) == (game["rules"], game["turn"])
    assert shown["players"][0].items() <= game["players"][0].items()
    assert [player["mine"] for player in shown["players"]] == [True, False, False]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ({"action": "reroll", "keep": [0]}, r"\(keep_adds_nothing\). Those dice are already kept"),
        ({"action": "reroll", "keep": [0, 1, 2, 3, 4, 5]}, r"\(keep_leaves_nothing\)"),
        ({"action": "reroll", "keep": [5, 5]}, "These are positions, not faces"),
        ({"action": "reroll", "keep": [6]}, r"<= 5 - at `\$.keep\[0\]`"),
        ({"action": "reroll", "keep": []}, "Keep at least one die"),
        ({"action": "stand", "taget": 1}, "unknown field `taget`"),
        ({"action": "roll"}, 'Return {"action": "reroll"'),
        ("{'action': 'reroll', 'keep': iter([0])}", "It holds a list_iterator"),
        (None, "The move None is illegal"),
    ],
)
def test_an_illegal_move_names_the_position_and_the_rule(written, move, rule):
    with pytest.raises(CommandError, match=rule) as caught:
        arena(written(returning(move)))
    assert re.match(r"Game 1, turn 1: lives \[\d+, \d+\], seat 0, faces \[", str(caught.value))


def test_an_error_in_the_strategy_shows_only_its_own_lines(written):
    with pytest.raises(CommandError, match="KeyError: 'dice'") as caught:
        arena(written(returning('game["dice"]')))
    assert re.findall(r'File ".*/(.*)", line (\d)', str(caught.value)) == [("mine.py", "2")]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("def decide(:", [], "(?s)failed to load.*SyntaxError"),
        ("decide = 1", [], "has no function decide"),
        ("", ["--against", "hard"], "There is no bot hard"),
        ("", ["--against", "gone.py:decide"], "There is no file gone.py"),
        ("", ["--against", "mine.py:"], "is not FILE:FUNCTION"),
        ("", ["--players", "1"], "a whole number from 2"),
        ("", ["--bonus-chaining"], "turn hit_faces on as well"),
    ],
)
def test_a_wrong_command_says_what_is_wrong(written, source, options, message):
    with pytest.raises(CommandError, match=message):
        arena(written(source), *options)


@pytest.mark.parametrize(
    ("chosen", "best", "kind"),
    [
        (None, (0, 1), "Stood on under 30, where a reroll was better"),
        ((0, 1), None, "Rerolled on under 30, where standing was better"),
        ((0, 1), (0, 1, 2), "Threw a 5 that was better kept, with 5 dice free"),
        ((0, 1, 2, 3), (0, 1), "Kept a 4 that was better thrown, with 5 dice free"),
        (None, None, "Wrong target"),
    ],
)
def test_a_mistake_is_named_by_how_it_differs_from_the_best(chosen, best, kind):
    state = position(Rules(), [9, 9], (6, 6, 5, 4, 1, 1), kept=(0,))
    options = (Option("reroll" if keep else "stand", keep, None, 0.5) for keep in (chosen, best))
    assert kind_of(Mistake(state, state.turn, *options)) == kind


def test_an_interrupted_run_reports_the_games_so_far(written):
    source = "def decide(game):\n    if game['turn']['seat']:\n        raise KeyboardInterrupt\n"
    said = arena(written(source + "    return {'action': 'stand'}\n"))
    assert said.startswith("Stopped early.\nWon 0 of 1:")


@pytest.mark.slow
def test_it_needs_no_database_and_leaves_no_files(tmp_path):
    environment = {"PATH": os.environ["PATH"], "DATABASE_URL": "wrong"}
    command = [sys.executable, ROOT / "manage.py", "arena", f"{EXAMPLE}:decide", "--games", "5"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"Won ")
    assert list(tmp_path.iterdir()) == []
