"""Whole games in Firefox and WebKit, which Playwright drives only in builds of its own."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.client import Client, each
from tests.web import stories
from tests.web.phone import PATIENCE_MS, SCREENSHOTS

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

NOTE_ERRORS = """window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));"""


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


@contextmanager
def webkit():
    # WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number.
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "LANGUAGE": "en"}
            path = shutil.which("WebKitWebDriver")
            service = webdriver.WebKitGTKService(path, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Window:
    """As `Phone` is, for Selenium."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.05, [WebDriverException]).until
        driver.set_window_size(500, 900)
        driver.get(url)
        driver.execute_script(NOTE_ERRORS)

    def reload(self):
        assert self.driver.execute_script("return faults") == []
        # The driver's own refresh passes the service worker by.
        self.driver.execute_script("setTimeout(() => location.reload())")
        self.wait(lambda driver: driver.execute_script("return !window.faults"))
        self.find("//main")
        self.driver.execute_script(NOTE_ERRORS)

    @property
    def api(self):
        account = json.loads(self.driver.execute_script("return localStorage['spyn.account']"))
        return Client(Client.at(self.url).http, account["token"])

    def all_is_sent(self):
        unsent = "main.sending, .unsent, .connection"
        self.wait(lambda driver: not driver.find_elements(By.CSS_SELECTOR, unsent))

    def find(self, path):
        return self.wait(lambda driver: driver.find_element(By.XPATH, path))

    def click(self, path):
        self.find("//main[not(contains(@class, 'busy'))]")
        # A hand that has moved away makes a new tap, and no second one on the same spot.
        self.driver.execute_script("dispatchEvent(new PointerEvent('pointermove'))")
        self.wait(lambda driver: driver.find_element(By.XPATH, path).click() or True)

    def tap(self, name):
        self.click(
            f'//button[starts-with(normalize-space(), "{name}")][not(@aria-disabled="true")]'
        )

    def fill(self, label, text):
        labelled = f'//input[@aria-label="{label}"] | //label[normalize-space()="{label}"]/input'
        self.find(labelled).send_keys(str(text))

    def sees(self, text):
        self.find(f'//*[@id="app"][contains(normalize-space(), "{text}")]')

    def sees_lives(self, lives):
        read = "return [...document.querySelectorAll('.life b')].map((b) => Number(b.textContent))"
        self.wait(lambda driver: driver.execute_script(read) == lives)

    def score(self, total):
        self.click(f'(//label[normalize-space()="{total}"]/input)[last()]')
        self.tap(f"Score {total}")


def a_table_game(ana, photograph):
    ana.tap("Keep score")
    ana.fill("Starting life of Ana", 12)
    ana.fill("Another player", "Pepe")
    ana.fill("The new player's life", 10)
    ana.tap("Start")
    ana.sees_lives([12, 10])
    for total, lives in [(33, [12, 7]), (28, [12, 5]), (20, [2, 5])]:
        ana.score(total)
        ana.sees_lives(lives)
    ana.tap("Undo")
    ana.sees_lives([12, 5])
    ana.click("(//section[@class='turns']//li/button)[last()]")
    ana.click('//dialog//label[normalize-space()="31"]/input')
    ana.tap("Save")
    ana.sees_lives([12, 7])
    photograph("table")
    ana.score(36)
    ana.sees_lives([12, 1])
    ana.score(29)
    ana.sees("Ana wins!")


def an_online_game(ana, eva, photograph):
    ana.click("//a[@class='logo']")
    ana.tap("New game")
    game = eva.join({"code": ana.find("//p[@class='code']").text})
    ana.sees("Eva")
    ana.tap("Start")
    ana.sees("Your turn")
    while (game := eva.read(game))["status"] == "playing":
        ana.sees_lives(each(game, "life"))
        if game["turn"]["seat"] == 1:
            eva.play_on(game)
            continue
        ana.tap("Roll")
        ana.click("//div[@class='tray']/button")
        photograph("online")
        ana.tap("Reroll 5")
        ana.tap("Stand")
        ana.find("//main[not(contains(@class, 'busy'))]")
    ana.sees("Eva wins!" if game["winner"] else "You win!")
    ana.tap("Review")
    ana.sees("Best choices")
    photograph("review")


@pytest.mark.parametrize(
    "launch",
    [
        pytest.param(firefox, marks=pytest.mark.needs("firefox-esr", "geckodriver")),
        pytest.param(webkit, marks=pytest.mark.needs("WebKitWebDriver", "Xvfb")),
    ],
)
def test_an_evening_with_no_server_a_table_game_and_an_online_game(launch, start_server):
    server = start_server()
    with launch() as driver:

        def photograph(name):
            SCREENSHOTS.mkdir(parents=True, exist_ok=True)
            driver.save_screenshot(SCREENSHOTS / f"{launch.__name__}-{name}.png")

        ana = Window(driver, server.url)
        ana.fill("Your name", "Ana")
        driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
        stories.three_rounds_with_no_server_arrive_whole(ana, server, ana.reload)
        ana.click("//a[@class='logo']")
        a_table_game(ana, photograph)
        an_online_game(ana, Client.at(server.url).guest("Eva"), photograph)
        assert driver.execute_script("return faults") == []
