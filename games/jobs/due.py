"""What is done with a game whose `due_at` has passed."""

from games.play import arranged
from games.play.change import Change
from games.play.permissions import log_is_full
from games.rules import commands as c
from games.rules.options import BotLevel
from games.strategy.bots import choose

# Sensible, but not the best play: walking away must not be a way to get advice.
STAND_IN: BotLevel = "normal"


def run_due(change: Change) -> None:
    state = change.game.state
    if state.turn is None and change.game.is_match:
        arranged.run_out(change)
    elif state.turn is None:
        change.apply(c.Cancel("expired"))
    elif log_is_full(change.game):
        change.apply(c.Cancel("log_full"))
    elif level := state.bot_at(state.turn.seat):
        change.apply(choose(state, level))
    else:
        _play_missed_turn(change, state.turn.number)


def _play_missed_turn(change: Change, number: int) -> None:
    change.apply(c.TimeOut())
    while (turn := change.game.state.turn) and turn.number == number:
        change.apply(choose(change.game.state, STAND_IN))
