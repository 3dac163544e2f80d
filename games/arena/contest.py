"""Seeded games of one strategy against a table of rivals."""

from datetime import UTC, datetime
from functools import lru_cache, reduce

from games.arena import author
from games.arena.author import Strategy, StrategyError
from games.arena.mistakes import Mistake, Mistakes, position
from games.rules import commands as c
from games.rules.dice import FairDice
from games.rules.engine import decide
from games.rules.evolve import evolve
from games.rules.options import BotLevel, Options, Rules
from games.rules.refusal import Refusal
from games.rules.state import State, Turn
from games.strategy import advice, bots
from games.strategy.outlook import Outlook

_NOW = datetime(2026, 1, 1, tzinfo=UTC)  # there is no clock


class Contest:
    def __init__(
        self, strategy: Strategy, rival: Strategy | BotLevel, rules: Rules, players: int, seed: int
    ):
        self._strategy, self._rival, self._seed = strategy, rival, seed
        self._waiting = State("server", Options(rules=rules), players=tuple(range(1, players + 1)))
        self.games = self.wins = 0
        self.mistakes = Mistakes()

    def play(self) -> None:
        """One more game. The strategy takes each seat in turn."""
        seat, made = self.games % len(self._waiting.players), []
        dice = FairDice(f"{self._seed} {self.games}".encode(), self._waiting)
        state = _after(self._waiting, c.Start(), dice)
        while turn := state.turn:
            if turn.phase != "decide":
                state = _after(state, c.Roll(), dice)
            elif turn.seat == seat:
                move, after = self._ask(self._strategy, state, turn, dice)
                made.append(_judged(state, turn, move))
                state = after
            elif isinstance(self._rival, str):
                state = _after(state, _bot_move(state, turn, self._rival), dice)
            else:
                _, state = self._ask(self._rival, state, turn, dice)
        for decision in made:
            if decision.cost > 0:
                self.mistakes.add(decision)
        self.games += 1
        self.wins += state.winner == seat

    def _ask(
        self, strategy: Strategy, state: State, turn: Turn, dice: FairDice
    ) -> tuple[c.Reroll | c.Stand, State]:
        try:
            answer = author.ask(strategy, state, turn)
            move = author.read_move(answer)
            return move, _after(state, move, dice)
        except Refusal as refusal:
            fault = f"The move {answer!r:.200} is illegal ({refusal.code}). {refusal}"
        except StrategyError as error:
            fault = str(error)
        whose = "" if strategy is self._strategy else "The rival, in "
        where = f"{whose}game {self.games + 1}, turn {turn.number}: {position(state, turn)}"
        raise StrategyError(f"{where[0].upper()}{where[1:]}.\n{fault}")


def _after(state: State, command: c.Command, dice: FairDice) -> State:
    return reduce(evolve, decide(state, command, dice, _NOW), state)


@lru_cache(maxsize=4096)  # every duel's, which is more than a server keeps
def _outlook(rules: Rules, lives: tuple[int, ...], seat: int) -> Outlook:
    return Outlook(State(options=Options(rules=rules), lives=lives), seat)


def _bot_move(state: State, turn: Turn, level: BotLevel) -> bots.Move:
    if level != "perfect":
        return bots.choose(state, level)
    return bots.following(advice.best_decision(_outlook(state.rules, state.lives, turn.seat), turn))


def _judged(state: State, turn: Turn, move: c.Reroll | c.Stand) -> Mistake:
    """It costs nothing if the move was as good as any."""
    ahead = _outlook(state.rules, state.lives, turn.seat)
    if isinstance(move, c.Stand):
        chosen = advice.stand_option(ahead, turn.faces, move.target)
    else:
        chosen = advice.reroll_option(ahead, turn.faces, tuple(sorted({*turn.kept, *move.keep})))
    return Mistake(state, turn, chosen, advice.best_decision(ahead, turn))
