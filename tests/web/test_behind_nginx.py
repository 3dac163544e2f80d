import pytest
from playwright.sync_api import expect

from tests.web import stories
from tools.proxies import BEHIND_A_PROXY, nginx

pytestmark = [
    pytest.mark.needs("chromium-headless-shell", "npm", "nginx", "openssl"),
    pytest.mark.postgres,
]


@pytest.fixture
def server(start_server):
    return start_server(**BEHIND_A_PROXY, SPYN_WORKERS="2")


def test_whole_games_on_postgresql_with_two_workers_behind_nginx(server, new_phone, tmp_path):
    with nginx(tmp_path, server.port) as proxy:
        url = proxy.url
        ana, pepe = (new_phone(name, url, ignore_https_errors=True) for name in ("Ana", None))
        stories.a_second_phone_finishes_the_first_phones_game(ana, pepe)

        eva = new_phone("Eva", url, ignore_https_errors=True)
        eva.may_fail_with(409)  # her seed can arrive after the start
        pepe.follow("Spyn home")
        pepe.tap("New game")
        eva.fill("Code", pepe.page.locator(".invite .code").inner_text())
        eva.tap("Join")
        pepe.tap("Start")
        phones = [pepe, eva]
        while True:
            player = phones[0]
            ended = player.page.locator(".result")
            expect(ended.or_(player.page.get_by_role("heading", name="Your turn"))).to_be_visible()
            if ended.count():
                break
            player.tap("Roll")
            player.tap("Stand")
            phones.reverse()
        headings = []
        for phone in phones:
            headings.append(phone.page.locator(".result h1").inner_text())
            phone.page.close()  # while the proxy is still there
        assert sorted(headings) in (["Eva wins!", "You win!"], ["Pepe wins!", "You win!"])
