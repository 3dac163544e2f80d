"""`own=true`, and an app's wait for its users' turns, on a real server."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.apps import App
from tests.support.client import Client, each, types
from tests.support.watching import Watcher


def test_a_stream_shows_its_callers_own_view_until_the_token_dies(server):
    ana, eva = (Client.at(server.url).guest(name) for name in ("Ana", "Eva"))
    game = eva.join(ana.create(1))
    query, token = f"?after={game['version']}&game=true", {"Authorization": f"Bearer {eva.token}"}
    with (
        Watcher(eva, game, f"{query}&own=true", token) as own,
        Watcher(eva, game, query, token) as shared,
    ):
        assert own.take(1) == [eva.read(game)]
        ana.move(game, "start")
        *events, shown = own.take(3)
        assert (types(events), shown) == (["started", "turn_started"], eva.read(game))
        assert each(shared.take(3)[-1], "mine") == [False, False]
        eva.send("DELETE", f"/tokens/{eva.pages('/tokens')[0]['id']}")
        ana.move(game, "roll")
        assert own.take(1) == []


def test_polls_wake_with_the_callers_own_view_and_for_an_apps_users(server):
    ana, app = Client.at(server.url).guest(), App.on(server)
    eva = app.user("eva")
    game = eva.join(ana.create(1, dice="table"))
    game = ana.move(game, "start", lives=[9, 9])
    with ThreadPoolExecutor() as pool:
        path = f"/games/{game['id']}/events?after={game['version']}&wait=30&game=true&own=true"
        events = pool.submit(eva.get, path)
        turns = pool.submit(app.get, "/games?my_turn=true&users=true&wait=30")
        assert app.get("/games?my_turn=true&users=true&wait=1")["results"] == []
        ana.move(game, "score", total=30)
    assert events.result()["game"] == eva.read(game)
    assert turns.result()["results"] == [app.read(game)]
