from concurrent.futures import ThreadPoolExecutor, wait

from tests.support.client import ok


def held(client, path, count=1):
    """Requests that have gone unanswered for a while."""
    pool = ThreadPoolExecutor(count)
    waiting = [pool.submit(client.get, path) for _ in range(count)]
    pool.shutdown(wait=False)
    assert not wait(waiting, timeout=0.5).done
    return waiting


def test_more_polls_than_the_server_has_threads_all_get_the_next_move(host, watcher_client):
    game = host.online()
    waiting = held(
        host, f"/games/{game['id']}/events?after={game['version']}&wait=50&game=true", 30
    )
    events = ok(host.attempt(game, "roll"))["events"]
    page = {"results": events, "next": None, "game": watcher_client.read(game)}
    assert [poll.result() for poll in waiting] == [page] * 30


def test_a_watcher_is_shown_each_move_at_a_table_as_a_stranger_reads_it(host, watcher_client):
    game = host.table([20, 20])
    for action, body in [("roll", {"faces": [6] * 6}), ("stand", {}), ("roll", {"faces": [1] * 6})]:
        path = f"/games/{game['id']}/events?after={game['version']}&game=true"
        (poll,) = held(watcher_client, f"{path}&wait=50")
        game = host.move(game, action, **body)
        assert poll.result() == watcher_client.get(path)


def test_a_poll_keeps_to_its_limit_and_links_to_the_rest(host):
    game = host.online()
    (poll,) = held(host, f"/games/{game['id']}/events?after={game['version']}&wait=50&limit=1")
    events = ok(host.attempt(game, "resign", {"seat": 0}))["events"]
    rest = host.pages(poll.result()["next"].split("/api/v1")[1])
    assert (poll.result()["results"], rest) == (events[:1], events[1:])


def test_a_cancelled_rematch_wakes_those_who_watch_the_game_before(host):
    ended = host.move(host.online(), "resign", seat=0)
    rematch = host.move(ended, "rematch")
    version = host.read(ended)["version"]
    (poll,) = held(host, f"/games/{ended['id']}/events?after={version}&wait=50&game=true")
    host.move(rematch, "cancel")
    assert (poll.result()["results"], poll.result()["game"]["rematch"]) == ([], None)


def test_a_wait_that_runs_out_is_an_empty_page(host):
    for path in (
        f"/games/{host.online()['id']}/events?after=99&wait=1",
        "/games?my_turn=true&wait=1",
    ):
        assert host.guest().get(path) == {"results": [], "next": None}


def test_a_bot_waits_for_its_turn_in_any_game(host):
    bot, game = host.guest("Bot"), host.create(1, dice="table")
    bot.join(game)
    (poll,) = held(bot, "/games?my_turn=true&wait=50")
    host.move(game, "start", lives=[20, 20])
    assert not wait([poll], timeout=0.3).done
    host.move(game, "score", total=30)
    assert poll.result()["results"] == [bot.read(game)]
