from games.rules.engine import current_turn
from games.rules.state import State
from games.shapes.game import Json
from games.strategy import advice


def show_advice(state: State) -> Json:
    turn = current_turn(state)
    options = advice.options(state, turn)
    return {
        "seat": turn.seat,
        "exact": advice.is_exact(state),
        "win_probability": options[0].win_probability,
        "options": options,
    }
