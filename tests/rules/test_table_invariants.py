"""Random evenings at a table: seats, readiness, play, undo and corrections, legal or not."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from games.formats import snapshots
from games.rules import commands as c
from games.rules.correction import corrected, entered
from games.rules.refusal import Refusal
from tests.rules.test_invariants import RULE_SETS, stored_and_read
from tests.support.duel import NOW, Duel

PLAYERS = st.integers(1, 6)
SEATS = st.integers(0, 4)
SCORES = st.builds(c.Score, st.integers(22, 36), st.just(0), st.none() | SEATS)
AROUND_PLAY = st.one_of(
    st.builds(c.OpenSeat, PLAYERS, st.booleans()),
    *(st.builds(kind, PLAYERS) for kind in (c.TakeSeat, c.Ready, c.ChangeHost, c.Leave)),
    st.builds(c.SetScorers, st.sampled_from(["host", "anyone"])),
    st.just(c.Retitle()),
)


class Evenings(RuleBasedStateMachine):
    @initialize(rules=st.sampled_from(RULE_SETS), seats=st.integers(2, 5))
    def sit_down(self, rules, seats):
        self.table, self.first_events = Duel(*[12] * seats, **vars(rules)), {}

    def do(self, command):
        seq = self.table.replay.version + 1
        self.table.do(command)
        self.first_events[seq] = next(map(stored_and_read, self.table.events), None)

    @rule(commands=st.lists(SCORES | st.builds(c.Resign, SEATS) | SCORES, max_size=6))
    def play(self, commands):
        for command in commands:
            with suppress(Refusal):
                self.do(command)

    @rule(command=AROUND_PLAY)
    def nothing_around_the_play_alters_it(self, command):
        before = self.table.state
        with suppress(Refusal):
            self.do(command)
        assert (self.table.state.lives, self.table.turn) == (before.lives, before.turn)

    @precondition(lambda self: self.table.state.status == "waiting")
    @rule(hit_faces=st.booleans())
    def start_under_new_terms(self, hit_faces):
        state = self.table.state
        rules = replace(state.rules, hit_faces=hit_faces, bonus_chaining=False)
        self.do(c.Configure(replace(state.options, rules=rules)))
        assert self.table.state.ready == (state.ready if rules == state.rules else set())
        with suppress(Refusal):
            self.do(c.Start((12,) * len(state.players)))

    @precondition(lambda self: self.table.replay.undo_points)
    @rule()
    def undo(self):
        self.do(c.Undo(self.table.replay.undo_points[-1]))

    @precondition(lambda self: self.table.replay.turns)
    @rule(back=SEATS, total=st.integers(22, 30))
    def mend(self, back, total):
        turns = list(self.table.replay.turns)
        number = max(1, len(turns) - back)
        points = [p for p in self.table.replay.undo_points if p.turn and p.turn.number >= number]
        for point in reversed(points):
            self.do(c.Undo(point))
        state = self.table.state
        moves = [
            entered(state, p.turn.number, p.first_seq, self.first_events[p.first_seq])
            for p in points
        ]
        for move in corrected(state, c.Score(total), moves, True, NOW):
            self.do(move.command)
        after = self.table.replay.turns
        assert (after[: number - 1], after[number - 1].stood_on) == (turns[: number - 1], total)
        for then, now in zip(turns[number:], after[number:], strict=False):
            assert now.seat == then.seat
            assert now.stood_on in (then.stood_on, None)

    @invariant()
    def places_and_damage_agree_with_the_turns_that_stand(self):
        state = self.table.state
        turns = [*self.table.replay.turns, *filter(None, [state.turn])]
        dealt = [0] * len(state.lives)
        for turn in turns:
            dealt[turn.seat] += sum(loss.amount for loss in turn.damage if loss.seat != turn.seat)
        assert [state.dealt.get(seat, 0) for seat in range(len(dealt))] == dealt
        placed = [seat for seat, life in enumerate(state.lives) if not life or seat == state.winner]
        assert sorted(state.places()) == placed
        assert (
            sorted(state.places().values())
            == [*range(1, len(dealt) + 1)][len(dealt) - len(placed) :]
        )
        assert state.ready | state.open <= set(state.players)
        assert snapshots.load_state(snapshots.dump(state)) == state


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=60, stateful_step_count=20)
