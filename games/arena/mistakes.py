"""What a strategy's decisions gave away, sorted into kinds that its author can mend."""

from collections import Counter
from dataclasses import dataclass, field

from games.rules.state import DICE, THRESHOLD, State, Turn
from games.strategy.advice import Option


@dataclass(frozen=True, slots=True)
class Mistake:
    state: State
    turn: Turn
    chosen: Option
    best: Option

    @property
    def cost(self) -> float:
        return self.best.win_probability - self.chosen.win_probability


@dataclass
class Kind:
    name: str
    worst: Mistake
    count: int = 0
    cost: float = 0


@dataclass
class Mistakes:
    kinds: dict[str, Kind] = field(default_factory=dict)

    def add(self, mistake: Mistake) -> None:
        name = kind_of(mistake)
        kind = self.kinds.setdefault(name, Kind(name, mistake))
        kind.count += 1
        kind.cost += mistake.cost
        if mistake.cost > kind.worst.cost:
            kind.worst = mistake

    def costliest(self) -> list[Kind]:
        return sorted(self.kinds.values(), key=lambda kind: -kind.cost)


def kind_of(mistake: Mistake) -> str:
    faces, chosen, best = mistake.turn.faces, mistake.chosen.keep, mistake.best.keep
    total = sum(faces)
    side = "under " if total < THRESHOLD else "over " if total > THRESHOLD else ""
    if chosen is None:
        return f"Stood on {side}{THRESHOLD}, where a reroll was better" if best else "Wrong target"
    if best is None:
        return f"Rerolled on {side}{THRESHOLD}, where standing was better"
    kept, worth_keeping = (Counter(faces[at] for at in keep) for keep in (chosen, best))
    free = f"with {DICE - len(mistake.turn.kept)} dice free"
    if missed := worth_keeping - kept:
        return f"Threw a {max(missed)} that was better kept, {free}"
    return f"Kept a {min(kept - worth_keeping)} that was better thrown, {free}"


def position(state: State, turn: Turn) -> str:
    return (
        f"lives {list(state.lives)}, seat {turn.seat}, "
        f"faces {list(turn.faces)}, kept {list(turn.kept)}"
    )


def move(option: Option) -> str:
    if option.keep:
        return f"keep {list(option.keep)}"
    return "stand" if option.target is None else f"stand against seat {option.target}"
