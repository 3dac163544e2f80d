import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games import web
from tests.web.phone import IN_A_BROWSER

pytestmark = IN_A_BROWSER

CLIENT = Path(web.__file__).parent / "static" / "web"


@pytest.fixture
def words(phone):
    """All that the page knows, with its features' words."""
    main = phone.page.locator("script[src$='/main.js']").get_attribute("src")
    load = "async (path) => (await import(path)).WORDS"
    return phone.page.evaluate(load, main.replace("main.js", "words/index.js"))


def test_everything_said_is_in_both_languages_with_the_same_values(words):
    def values(language):
        return {key: {*re.findall(r"\{\w+\}", text)} for key, text in words[language].items()}

    assert values("es") == values("en")
    source = "".join(
        path.read_text() for path in CLIENT.rglob("*.js") if "vendor" not in path.parts
    )
    asked = {*re.findall(r'\bt\("(\w+)"', source)}
    assert asked
    assert asked <= words["en"].keys()


def test_a_spanish_phone_plays_in_spanish_until_it_asks_for_english(new_phone):
    phone = new_phone(locale="es-MX")
    phone.may_fail_with(400)
    phone.inspect("home-es")
    phone.fill("Tu nombre", "x" * 300)
    phone.tap("Fácil")
    phone.sees("Asegúrese de que «Nombre» no tenga más de")
    expect(phone.page.get_by_label("Tu nombre")).to_have_attribute("aria-invalid", "true")
    phone.fill("Tu nombre", "")
    phone.tap("Fácil")
    phone.tap("Tirar")
    phone.sees("Te toca")
    phone.inspect("turn-es")
    expect(phone.page.locator("html")).to_have_attribute("lang", "es")

    phone.tap("English")
    phone.page.reload()
    expect(phone.button("Stand")).to_be_visible()
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (
            {"errors": {"players.0.name": ["This field may not be blank."]}},
            "“Name” may not be blank.",
        ),
        ({"errors": {"title": ["Too odd."]}}, "“Title”: Too odd."),
        (
            {"errors": {"rules.bonus_chaining": ["It needs hit_faces."]}},
            "“Chained bonus throw”: It needs “Bonus throw”.",
        ),
    ],
)
def test_an_error_names_its_field_in_peoples_words(phone, problem, words):
    phone.may_fail_with(400)
    refusal = {"code": "invalid", **problem}
    phone.page.route("**/accounts", lambda route: route.fulfill(status=400, json=refusal))
    phone.tap("Easy")
    expect(phone.page.locator(".notices")).to_have_text(words)
