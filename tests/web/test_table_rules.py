"""The client's copy of the rules gives what the Python rules give, entry by entry."""

import json
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

from games.formats.events import type_name
from games.rules import attack
from games.rules import commands as c
from games.rules.correction import corrected, entered, new_score, new_start
from games.rules.dice import TableDice
from games.rules.engine import decide
from games.rules.log import Replay
from games.rules.options import Options
from games.rules.refusal import Refusal
from games.rules.state import THRESHOLD
from games.rules.turn import legal_moves
from games.shapes.turns import show_turn
from games.web.files import FOLDER
from tests.rules.test_invariants import RULE_SETS
from tests.support.duel import NOW

pytestmark = pytest.mark.needs("node")

GAMES, ENTRIES = 2000, 25
TURN = ["number", "seat", "phase", "faces", "kept", "total", "hit_face", "hits", "target"]
FIELDS = {
    "turn": [*TURN, "targets", "actions", "if_stand"],
    "player": ["life", "starting_life", "place", "damage_dealt"],
    "ended": ["number", "seat", "total", "target", "hits", "damage", "resigned"],
    "event": ["type", "seat", "number", "faces", "kept", "total", "hits", "amount", "life", "by"],
}


class Table:
    """A game by the Python rules, which takes entries as the API's commands do."""

    def __init__(self, rules, seats, last_opener):
        self.replay, self.log, self.last_opener = Replay(), [], last_opener
        self.do(c.Create("table", Options(rules=rules), None))
        for seat in range(seats):
            self.do(c.Join(seat + 1))

    def do(self, command, faces=()):
        events = decide(self.replay.state, command, TableDice(faces), NOW)
        self.replay.follow(events, NOW)
        self.log += events

    def enter(self, type, faces=(), **fields):
        if type in ("undo", "mend"):
            return getattr(self, type)(**fields)
        if type == "start":
            return self.do(c.Start(tuple(fields["lives"]), self.last_opener))
        return self.do(getattr(c, type.title())(**fields), faces)

    def undo(self, to_turn=None):
        points = self.replay.undo_points
        since = points[-1:] if to_turn is None else self.points_since(to_turn)
        for point in reversed(since or [None]):
            self.do(c.Undo(point))

    def points_since(self, turn):
        return [p for p in self.replay.undo_points if p.turn_number >= turn]

    def mend(self, number, drop_later, lives=None, **score):
        state, turns, points = self.replay.state, self.replay.turns, self.points_since(number)
        if number > len(turns) or not state.lives:
            raise Refusal("turn_not_found", "")
        if number:
            mend = new_score(state, turns[number - 1], c.Score(**score))
        else:
            mend = new_start(state, lives)
        if mend:
            self.undo(number)
            firsts = [(p.turn.number, self.log[p.first_seq - 1]) for p in points if p.turn]
            old = [entered(state, turn, 0, event) for turn, event in firsts]
            for move in corrected(self.replay.state, mend, old, drop_later, NOW):
                self.do(move.command, move.faces)

    def outcome(self, entry):
        replay, length = self.replay, len(self.log)
        before = vars(replay) | {"turns": [*replay.turns], "undo_points": [*replay.undo_points]}
        try:
            self.enter(**entry)
        except Refusal as refusal:
            vars(replay).update(before)
            del self.log[length:]
            return [refusal.code, refusal.values.get("turn")]
        state, places = replay.state, replay.state.places()
        unknown = [None] * len(state.players)
        lives = zip(state.lives or unknown, state.starting_lives or unknown, strict=True)
        seats = [[*both, places.get(at), state.dealt.get(at, 0)] for at, both in enumerate(lives)]
        return [state.status, state.winner, state.turn and shown(state, state.turn), seats]

    def events(self):
        return [
            {**vars(event), "type": type_name(event), "seq": seq}
            for seq, event in enumerate(self.log, 1)
        ]


def shown(state, turn):
    targets = [] if turn.phase == "bonus" else attack.targets(state, turn.seat)
    if_stand = None
    if turn.phase == "decide":
        if_stand = {"effect": attack.effect_of(turn.total), "amount": abs(turn.total - THRESHOLD)}
    return [*(getattr(turn, name) for name in TURN), targets, legal_moves(state, turn), if_stand]


def some_entry(luck, table):
    """Mostly what the position calls for, and sometimes what it doesn't allow."""
    state, turn = table.replay.state, table.replay.state.turn
    seats = len(state.players)
    kind = luck.choice(legal_moves(state, turn)) if turn else "undo" if state.lives else "start"
    if luck.random() < 0.25:
        kind = luck.choice(["mend"] * 6 + ["undo", "undo", "resign", "roll", "stand", "score"])

    def rarely(usual, odd):
        return odd if luck.random() < 0.06 else usual

    rivals = attack.targets(state, turn.seat) if turn else []
    target = rarely(luck.choice(rivals or [None]), luck.choice([None, *range(seats + 1)]))
    total = rarely(luck.randint(25, 36), luck.randint(6, 36))
    hits = luck.randint(0, 2) if state.rules.hit_faces and total > THRESHOLD else 0
    whole = {"total": total, "hits": rarely(hits, luck.choice([1, 6, 7, 100])), "target": target}
    keep = luck.sample(range(6), rarely(luck.randint(1, 2), 5)) if kind == "reroll" else []
    free = 6 - len({*keep, *(turn.kept if turn else ())})
    likely = [turn.hit_face] * luck.choice([2, 40]) if turn and turn.hit_face else [5, 6] * 5
    faces = luck.choices([*range(1, 7), *likely], k=rarely(free, 3))
    number = luck.randint(1, len(table.replay.turns) + 1)
    lives = {"lives": [luck.randint(6, 36) for _ in range(rarely(seats, seats + 1))]}
    mend = {**lives, "number": 0} if luck.random() < 0.2 else {**whole, "number": number}
    fields = {
        "start": lives,
        "roll": {"faces": faces},
        "reroll": {"keep": keep, "faces": faces},
        "stand": {"target": target},
        "score": whole,
        "resign": {"seat": luck.randint(0, seats)},
        "undo": rarely({}, {"to_turn": number}),
        "mend": {**mend, "drop_later": luck.random() < 0.5},
    }
    return {"type": kind, **fields[kind]}


def play(seed):
    """What the client is given, and what it should make of it."""
    luck, rules = Random(seed), RULE_SETS[seed % len(RULE_SETS)]
    seats, last_opener = luck.randint(2, 6), luck.choice([None, *range(1, 8)])
    table, entries, outcomes = Table(rules, seats, last_opener), [], []
    for _ in range(ENTRIES):
        entries.append(some_entry(luck, table))
        outcomes.append(table.outcome(entries[-1]))
    log = table.events()
    undone = {seq for event in log for seq in event.get("undoes", ())}
    standing = [e for e in log[seats + 1 :] if e["seq"] not in undone and e["type"] != "undone"]
    players = [{"id": seat + 1, "seat": seat, "wins": 0} for seat in range(seats)]
    game = {"rules": rules, "players": players, "last_opener": last_opener}
    given = {"game": {**game, "winner": None, "actions": []}, "entries": entries, "log": log}
    turns = map(show_turn, table.replay.turns)
    return given, {
        "outcomes": outcomes,
        "turns": [[getattr(turn, name) for name in FIELDS["ended"]] for turn in turns],
        "events": [[event.get(name) for name in FIELDS["event"]] for event in standing],
    }


def test_thousands_of_games_with_undos_and_mends_come_out_the_same(tmp_path):
    modules = shutil.copytree(FOLDER / "table", tmp_path / "table")
    (modules / "package.json").write_text('{"type": "module"}')
    games, expected = zip(*map(play, range(GAMES)), strict=True)
    played = subprocess.run(
        ["node", Path(__file__).with_name("table_rules.mjs"), modules],
        input=msgspec.json.encode({"fields": FIELDS, "games": games}),
        stdout=subprocess.PIPE,
        check=True,
    )
    for seed, (line, wanted) in enumerate(zip(played.stdout.splitlines(), expected, strict=True)):
        got = json.loads(line)
        entered_here, read_from_the_log = got.pop("moves")
        assert got == json.loads(msgspec.json.encode(wanted)), f"seed {seed}"
        assert entered_here == read_from_the_log, f"seed {seed}"

    met = Counter(outcome[0] for game in expected for outcome in game["outcomes"])
    source = (FOLDER / "table/rules.js").read_text()
    refusals = {line.split('"')[-2] for line in source.splitlines() if "  refuseIf(" in line}
    assert refusals | {"waiting", "playing", "finished"} <= met.keys()
