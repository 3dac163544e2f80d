from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.support.client import Client
from tests.support.matches import choose, opens, profile, resign, seek
from tests.support.racing import at_once
from tests.support.waiting import eventually


def wait_for_game(player, made):
    return eventually(lambda: player.get(f"/seeks/{made['id']}?wait=25")["game"])


def test_a_poll_ends_when_its_seek_is_matched_or_replaced(server):
    ana, eva = (Client.at(server.url).guest(name) for name in ("Ana", "Eva"))
    terms = {"turn_seconds": 4321}  # a pool of this test's own
    with ThreadPoolExecutor() as pool:
        for other, status in ((ana, "cancelled"), (eva, "matched")):
            made = seek(ana, **terms)
            assert ana.get(f"/seeks/{made['id']}?wait=1")["status"] == "waiting"
            waiting = pool.submit(ana.get, f"/seeks/{made['id']}?wait=50")
            seek(other, **terms)
            assert waiting.result()["status"] == status


def test_two_servers_match_everyone_once_and_rate_each_game_once(start_server):
    servers = [start_server(SPYN_WORKERS="1") for _ in range(2)]
    players = [Client.at(servers[n % 2].url).guest(f"Player {n}") for n in range(24)]

    def find_game(player):
        return wait_for_game(player, seek(player, rated=True))

    games = at_once(*(partial(find_game, player) for player in players))
    assert [*Counter(games).values()] == [2] * 12
    assert servers[0].query("SELECT count(*) FROM games_game") == [(12,)]

    seated = list(zip(players, games, strict=True))
    at_once(*(partial(player.move, {"id": game}, "ready") for player, game in seated))
    losers = {game: player for player, game in seated}
    openers = [player for player, game in seated if opens(player, {"id": game})]
    for player, game in seated:
        if player in openers:
            choose(player, {"id": game})
    at_once(*(partial(resign, player, {"id": game}) for game, player in losers.items()))
    servers[1].kill()  # in the midst of its work on these results, at times
    servers[1].start()
    for player in openers:
        assert eventually(lambda: profile(player)["skill"])["duels"] == 1  # noqa: B023
    for player in players:
        rating = eventually(lambda: profile(player)["rating"])  # noqa: B023
        assert rating["games"] == 1
        assert rating["value"] == (1486 if player in losers.values() else 1514)
