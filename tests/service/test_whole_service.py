"""Accounts and an app do all that the service offers, in any order, and every step is checked."""

import os
from collections import Counter
from contextlib import ExitStack

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.service import checks
from tests.service.background import run_what_is_due
from tests.service.registry import next_action

RUNS = int(os.environ.get("SPYN_SERVICE_RUNS", 1))
STEPS = 100
JOBS_LAG = 0.2  # how often the next request comes before the background work is done


class Service(RuleBasedStateMachine):
    def __init__(self, new_world, outcomes):
        super().__init__()
        self.exits, self.outcomes = ExitStack(), outcomes
        self.world = self.exits.enter_context(new_world())

    @initialize(chance=st.randoms(use_true_random=True))
    def seed(self, chance):
        self.world.chance = chance

    # One rule for all actions, since Hypothesis can't weight rules, and few apply at any moment.
    @rule()
    def step(self):
        action, call = next_action(self.world)
        note(f"# {action.__name__}")
        if call:
            note(f"#   {call}")
            response = checks.send_and_check(self.world, call)
            note(f"#   {response.status_code}")
            self.outcomes[action.__name__, response.status_code] += 1
        if not self.world.sometimes(JOBS_LAG):
            run_what_is_due()
            checks.check_invariants(self.world)

    def teardown(self):
        self.exits.close()


@pytest.mark.timeout(120 * RUNS)
def test_whatever_is_done_every_check_holds(new_world):
    outcomes = Counter()
    short = settings(max_examples=RUNS, stateful_step_count=STEPS, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Service(new_world, outcomes), settings=short)
    print(*(f"{name} {status}: {n}" for (name, status), n in sorted(outcomes.items())), sep="\n")
    assert sum(count for (_, status), count in outcomes.items() if status < 400) > STEPS / 3
