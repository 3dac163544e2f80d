from heapq import nlargest

from games.shapes.game import Json
from games.store.game import StoredGame
from games.store.load import entries
from games.strategy.advice import DECIMALS
from games.strategy.analysis import Analysis, analyse

WORST_DECISIONS = 5
PARTS = ("starting_chance", "luck", "choices", "rival_choices", "forfeits", "unrecorded")


def show_analysis(game: StoredGame) -> Json:
    """Of a finished game."""
    analysis = analyse(entries(game.id, game.version))
    return {
        "version": game.version,
        "exact": all(turn.exact for turn in analysis.turns),
        "winner": game.state.winner,
        "turns": [
            {
                "number": turn.number,
                "seat": turn.seat,
                "exact": turn.exact,
                "win_probabilities": turn.win_probabilities.round(DECIMALS).tolist(),
            }
            for turn in analysis.turns
        ],
        "players": [_show_player(game, analysis, seat) for seat in range(len(game.state.players))],
    }


def _show_player(game: StoredGame, analysis: Analysis, seat: int) -> Json:
    member = game.members[game.state.players[seat]]
    mistakes = [decision for decision in analysis.decisions[seat] if decision.cost]
    return {
        "seat": seat,
        "player": member.number,
        "name": member.name,
        "result": int(seat == game.state.winner),
        # Adding 0 turns a rounded -0.0 into 0.0.
        **{part: round(float(getattr(analysis, part)[seat]), DECIMALS) + 0 for part in PARTS},
        "decisions": len(analysis.decisions[seat]),
        "mistakes": len(mistakes),
        "worst_decisions": nlargest(WORST_DECISIONS, mistakes, lambda decision: decision.cost),
    }
