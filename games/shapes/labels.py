from collections.abc import Iterable

from spyn_api.db.folding import fold


def labels_for(names: Iterable[str]) -> list[str]:
    """The names, made distinct where they look alike: `Ana`, `Ana (2)`."""
    labels = []
    taken: dict[str, int] = {}  # by each label so far, folded: the last number added to it
    for name in names:
        label, key = name, fold(name)
        folded = key
        while folded in taken:
            taken[key] += 1
            label = f"{name} ({taken[key]})"
            folded = fold(label)
        taken[folded] = 1
        labels.append(label)
    return labels
