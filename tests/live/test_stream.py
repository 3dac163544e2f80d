import shutil
import socket
import subprocess
from datetime import timedelta
from itertools import islice
from uuid import UUID

import psutil
import pytest
from django.utils import timezone

from games.live.batch import read_batches
from games.live.stream import has_closed
from games.store.load import load_game
from tests.support.client import Client, ok, refused, types
from tests.support.waiting import eventually
from tests.support.watching import Watcher
from tools.postgres import free_port


def test_a_watcher_gets_the_whole_log_and_then_each_move_once(host):
    game = host.online()
    with Watcher(host, game) as watcher:
        host.play_out(game)
        log = host.log(game)
        assert watcher.take(len(log)) == log


def test_a_long_log_arrives_whole_while_the_game_goes_on(host):
    game = host.table([20] * 700)
    with Watcher(host, game, "?after=3") as watcher:
        for _ in range(10):
            game = host.move(game, "score", total=31)
        assert watcher.take(game["version"] - 3) == host.log(game)[3:]


def test_a_stream_says_that_it_is_utf_8(ana):
    response = ana.change("GET", ana.create(players=[{"name": "Åsa"}]), "/stream")
    assert response.headers["Content-Type"] == "text/event-stream; charset=utf-8"
    assert "Åsa".encode() in response.content


def test_last_event_id_overrides_after(host):
    game = host.online()
    with Watcher(host, game, "?after=1", {"Last-Event-ID": "3"}) as watcher:
        assert watcher.take(2) == host.log(game)[3:]
    refused(
        host.send("GET", f"/games/{game['id']}/stream", None, {"Last-Event-ID": "x"}),
        400,
        "invalid",
    )


def test_a_game_frame_follows_each_batch_as_a_stranger_sees_it(host, watcher_client):
    game = host.online()
    with Watcher(host, game, f"?after={game['version']}&game=true") as watcher:
        events = ok(host.attempt(game, "roll"))["events"]
        assert watcher.take(2) == [*events, watcher_client.read(game)]


def test_the_stream_of_an_ended_game_closes_at_the_rematch_and_then_answers_204(host):
    game = host.move(host.online(), "resign", seat=0)
    with Watcher(host, game, f"?after={game['version']}") as watcher:
        host.move(game, "rematch")
        assert types(watcher.messages()) == ["rematched"]
    with Watcher(host, game) as late:
        assert list(late.messages()) == host.log(game)
    assert host.change("GET", game, f"/stream?after={game['version'] + 1}").status_code == 204


def test_ten_minutes_after_the_end_nothing_is_left_to_wait_for(ana, monkeypatch):
    game = ana.move(ana.online(), "resign", seat=0)
    ended = timezone.now()
    for minutes, after, status in ((9, 99, 200), (11, 99, 204), (11, 1, 200)):
        monkeypatch.setattr(timezone, "now", lambda m=minutes: ended + timedelta(minutes=m))
        assert ana.change("GET", game, f"/stream?after={after}").status_code == status


def test_a_quiet_stream_is_kept_alive_and_a_client_that_does_not_read_is_dropped(start_server):
    server = start_server(SPYN_KEEP_ALIVE_SECONDS="1", SPYN_WORKERS="1")
    host = Client.at(server.url).guest()
    game = host.create(1000)
    with Watcher(host, game, f"?after={game['version']}") as quiet:
        assert next(frame for frame in quiet.frames if "" in frame) == {"": "keep-alive"}

    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            f"GET /api/v1/games/{game['id']}/stream?game=true HTTP/1.1\r\nHost: x\r\n\r\n".encode()
        )
        assert deaf.recv(12) == b"HTTP/1.1 200"
        parent = psutil.Process(server.process.pid)

        def connected():
            processes = [parent, *parent.children(recursive=True)]
            return any(
                c.raddr == deaf.getsockname() for p in processes for c in p.net_connections()
            )

        assert connected()
        for number in range(100):  # each game frame is over 100 kB, more than any buffer in all
            ok(host.change("PATCH", game, "/players/1", {"name": f"Name {number}"}))
        eventually(lambda: not connected())


def test_an_address_may_hold_only_so_many_streams(start_server):
    server = start_server(SPYN_THROTTLE="on", SPYN_MAX_STREAMS_PER_ADDRESS="2", SPYN_WORKERS="1")
    host = Client.at(server.url).guest()
    game = host.create()
    poll = f"/events?after={game['version']}&wait=1"
    with Watcher(host, game), Watcher(host, game):
        for path in ("/stream", poll):
            response = host.change("GET", game, path)
            refused(response, 429, "rate_limited")
            assert response.headers["Retry-After"]
    eventually(lambda: host.change("GET", game, poll).status_code == 200)


def test_a_stop_ends_streams_cleanly_rather_than_cutting_them_off(start_server):
    server = start_server()
    host = Client.at(server.url).guest()
    game = host.online()
    watchers = [Watcher(host, game) for _ in range(20)]
    server.process.terminate()
    # A stream that was cut off would raise here, for want of its last chunk.
    assert {len(list(watcher.messages())) for watcher in watchers} == {game["version"]}
    server.process.wait(30)
    assert "Traceback" not in server.log.read_text()


@pytest.mark.sqlite
@pytest.mark.needs("nginx", "curl")
def test_a_stream_passes_through_a_default_nginx_to_curl_unbuffered(server, host, tmp_path):
    port = free_port()
    temporary = "".join(
        f"{kind}_temp_path {tmp_path};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        f"http {{ access_log off; {temporary}"
        f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; }} }} }}"
    )
    game = host.online()
    url = f"http://127.0.0.1:{port}/api/v1/games/{game['id']}/stream?after={game['version']}"
    nginx = subprocess.Popen([shutil.which("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"])
    command = [
        "curl",
        "-sN",
        "-m",
        "60",
        "--retry",
        "20",
        "--retry-delay",
        "1",
        "--retry-connrefused",
        url,
    ]
    with nginx, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as curl:
        try:
            assert curl.stdout.readline() == "retry: 1000\n"
            host.move(game, "roll")
            assert '"type":"rolled"' in next(
                line for line in curl.stdout if line.startswith("data")
            )
        finally:
            curl.kill()
            nginx.kill()


def test_a_rematch_that_is_not_yet_in_the_log_read_closes_no_stream(ana):
    game = ana.move(ana.online(), "resign", seat=0)
    stored = load_game(UUID(game["id"]))
    stored.rematch_id = UUID(ana.move(game, "rematch")["id"])
    assert not has_closed(read_batches([(stored, game["version"])])[0].closes_at)


def test_a_stream_ends_when_its_game_is_purged(start_server):
    server = start_server(SPYN_WORKERS="1")
    host = Client.at(server.url).guest()
    game = host.online()
    with Watcher(host, game) as watcher:
        server.query("UPDATE games_game SET created_at = '2020-01-01', updated_at = '2020-01-01'")
        assert server.manage("purge_games", "--older-than", "1", "--unfinished").returncode == 0
        assert len(watcher.take(game["version"])) == game["version"]
        assert len(list(islice(watcher.frames, 4))) < 4, "it goes on sending keep-alives"
