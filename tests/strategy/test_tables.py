import numpy as np
import pytest

from benchmarks.bot_games import opener_wins
from games.strategy import tables, three
from games.strategy.crowd_fit import fit_weights
from games.strategy.duel import solve_duel
from games.strategy.solve import DUEL_DECIMALS, WEIGHT_DECIMALS
from tools import strategy_picture


def assert_shipped(name, table, decimals):
    assert np.abs(tables.load(name) - table).max() < 10**-decimals, f"{name}: run make solve"


@pytest.mark.parametrize("rules", tables.DUEL_RULES)
@pytest.mark.slow
def test_the_shipped_duels_are_what_the_code_gives(rules):
    assert_shipped(tables.duel_file(rules), solve_duel(rules), DUEL_DECIMALS)


@pytest.mark.parametrize("rules", tables.ALL_RULES)
@pytest.mark.slow
def test_the_shipped_weights_are_what_the_code_gives(rules):
    assert_shipped(tables.weights_file(rules), fit_weights(rules), WEIGHT_DECIMALS)


@pytest.mark.parametrize("rules", tables.THREE_RULES)
@pytest.mark.slow
def test_a_sample_of_each_table_for_three_is_what_the_code_gives(rules):
    table, levels = tables.load_three(rules), three.cycles_by_life()
    random = np.random.RandomState(0)
    cycles = np.concatenate(
        [*levels[:4], *(level[[random.choice(len(level))]] for level in levels)]
    )
    solved = tables.to_steps(three.solve_cycles(rules, table, cycles))
    assert (solved == tables.to_steps(table[three.cells(three.turned(cycles))])).all(), "make solve"


def test_no_other_tables_are_shipped():
    assert {path.name for path in tables.FOLDER.iterdir()} == {
        *map(tables.duel_file, tables.DUEL_RULES),
        *map(tables.three_file, tables.THREE_RULES),
        *map(tables.network_file, tables.ALL_RULES),
        *map(tables.weights_file, tables.ALL_RULES),
    }


def test_the_data_stays_under_a_megabyte():
    assert sum(path.stat().st_size for path in tables.FOLDER.iterdir()) < 1_000_000


def test_a_table_for_three_is_saved_as_it_is_shipped(monkeypatch, tmp_path):
    rules = tables.THREE_RULES[0]
    table = tables.load_three(rules)
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.save_three(rules, table)
    assert (tables.load_three.__wrapped__(rules) == table).all()


@pytest.mark.parametrize("rules", tables.DUEL_RULES)
def test_more_life_never_lowers_the_chance_of_winning_a_duel(rules):
    wins = tables.load(tables.duel_file(rules))[1:, 1:]
    assert np.diff(wins, axis=0).min() >= 0 >= np.diff(wins, axis=1).max()
    assert 0 < wins.min() < wins.max() < 1


@pytest.mark.parametrize("rules", tables.DUEL_RULES)
@pytest.mark.slow
def test_games_through_the_rules_engine_agree_with_the_solver(rules):
    low, high = opener_wins(rules, (7, 4), games=500).interval
    assert low < tables.load(tables.duel_file(rules))[7, 4] < high


def test_the_picture_in_the_docs_shows_the_shipped_tables():
    assert strategy_picture.PICTURE.read_text() == strategy_picture.draw()
