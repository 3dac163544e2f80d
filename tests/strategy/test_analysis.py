from dataclasses import asdict, dataclass
from functools import reduce

import numpy as np

from benchmarks.bot_games import NOW
from games.rules import commands as c
from games.rules import events as e
from games.rules.dice import TableDice
from games.rules.engine import decide
from games.rules.evolve import evolve
from games.rules.log import Entry
from games.rules.state import State
from games.strategy.analysis import analyse


@dataclass(frozen=True)
class Unknown:
    """An event that has no bearing on play."""


def moves_of_a_game():
    state, moves = State("table", players=(1, 2, 3)), []
    for command, faces in [
        (c.Start((3, 1, 1)), ()),
        (c.Roll(), (6, 6, 6, 6, 4, 1)),
        (c.Stand(), ()),
        (c.Roll(), (6, 6, 6, 6, 6, 1)),
        (c.Stand(), ()),
        (c.Resign(0), ()),
    ]:
        moves.append(list(decide(state, command, TableDice(faces), NOW)))
        state = reduce(evolve, moves[-1], state)
    assert isinstance(moves[-1][-1], e.Finished)
    return moves


def analysed(moves):
    """Every entry has the same `seq`, so that decisions compare equal however the log is padded."""
    return asdict(
        analyse(Entry(1, n, NOW, event) for n, move in enumerate(moves) for event in move)
    )


def test_events_that_have_no_bearing_on_play_are_passed_over():
    moves = moves_of_a_game()
    padded = [each for move in moves for each in ([Unknown()], [Unknown(), *move, Unknown()])]
    expected = analysed(moves)
    assert expected["decisions"][0]
    np.testing.assert_equal(analysed([*padded, [Unknown()]]), expected)
