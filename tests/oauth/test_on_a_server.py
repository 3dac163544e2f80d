from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Client
from tests.support.frontends import consent, exchange, frontend


def test_of_many_who_send_one_code_none_is_left_with_a_token(server):
    ana = Client.at(server.url).guest()
    code = consent(ana)["code"]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: exchange(ana, code), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 400, 400, 400]
    assert len(ana.pages("/tokens")) == 1


def test_a_removed_frontends_stream_tells_it_nothing_more(server):
    ana = Client.at(server.url).guest()
    headers = {"Authorization": f"Bearer {frontend(ana).token}"}
    with ana.http.stream("GET", "/api/v1/feed/stream?after=now", headers=headers) as stream:
        assert stream.status_code == 200
        ana.send("DELETE", f"/tokens/{ana.pages('/tokens')[0]['id']}")
        ana.online()
        assert [line for line in stream.iter_lines() if line.startswith("data")] == []
