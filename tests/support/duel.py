"""A game held in memory with scripted dice, so that a test of the rules reads as a small story."""

from datetime import UTC, datetime

import pytest

from games.rules import commands as c
from games.rules.dice import TableDice
from games.rules.engine import decide
from games.rules.log import Replay
from games.rules.options import Options, Rules
from games.rules.refusal import Refusal

NOW = datetime(2026, 1, 31, 20, 15, tzinfo=UTC)


class Duel:
    def __init__(self, *lives, **rules):
        self.replay = Replay()
        self.do(c.Create("table", Options(rules=Rules(**rules)), None))
        for seat in range(len(lives)):
            self.do(c.Join(seat + 1))
        self.do(c.Start(lives))

    @property
    def state(self):
        return self.replay.state

    @property
    def turn(self):
        return self.state.turn

    @property
    def lives(self):
        return list(self.state.lives)

    def do(self, command, faces=""):
        self.events = decide(self.state, command, TableDice([*map(int, faces)]), NOW)
        self.replay.follow(self.events, NOW)
        return self

    def roll(self, faces):
        return self.do(c.Roll(), faces)

    def reroll(self, keep, faces):
        return self.do(c.Reroll(tuple(keep)), faces)

    def stand(self, target=None):
        return self.do(c.Stand(target))

    def score(self, total, hits=0, target=None):
        return self.do(c.Score(total, hits, target))

    def resign(self, seat):
        return self.do(c.Resign(seat))

    def refusal(self, command, faces=""):
        with pytest.raises(Refusal) as refused:
            self.do(command, faces)
        return refused.value.code
