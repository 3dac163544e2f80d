"""Works out the shipped tables again: `python -m games.strategy.solve`."""

import numpy as np

from games.strategy import tables
from games.strategy.crowd_fit import fit_weights
from games.strategy.duel import solve_duel
from games.strategy.keeping import Floats
from games.strategy.three import solve_three
from games.strategy.training import train_all

DUEL_DECIMALS = 12
WEIGHT_DECIMALS = 6


def main() -> None:
    # Each kind of table reads the files of those before it.
    for rules in tables.DUEL_RULES:
        _save(tables.duel_file(rules), solve_duel(rules), DUEL_DECIMALS)
    for rules in tables.THREE_RULES:
        tables.save_three(rules, solve_three(rules))
        print(f"Wrote {tables.three_file(rules)}")
    for rules in tables.ALL_RULES:
        _save(tables.weights_file(rules), fit_weights(rules), WEIGHT_DECIMALS)
    write_networks()


def write_networks() -> None:
    for rules, network in train_all():
        tables.save_network(rules, network)
        print(f"Wrote {tables.network_file(rules)}")


def _save(name: str, table: Floats, decimals: int) -> None:
    np.savetxt(tables.FOLDER / name, table, f"%.{decimals}f", ",")
    print(f"Wrote {name}")


if __name__ == "__main__":
    main()
