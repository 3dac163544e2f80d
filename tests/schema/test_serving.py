import pytest
import yaml
from drf_spectacular.generators import SchemaGenerator

from games.web import files
from spyn_api.http.schema import views

SCHEMA = "/api/v1/schema"


@pytest.mark.parametrize("path", [SCHEMA, "/api/v1/docs"])
def test_neither_the_schema_nor_the_docs_need_the_database_or_a_good_token(http, path):
    assert http.get(path, headers={"Authorization": "Bearer expired"}).status_code == 200


def test_the_schema_is_yaml_unless_json_is_asked_for(http, document):
    response = http.get(SCHEMA, headers={"Accept": "text/html,*/*"})
    assert response.headers["Content-Type"] == "application/yaml"
    assert yaml.safe_load(response.content) == document
    assert http.get(SCHEMA, headers={"Accept": "application/json"}).json() == document


def test_the_first_callers_language_does_not_colour_the_schema(http, document):
    views._document.cache_clear()
    views._rendered.cache_clear()
    response = http.get(f"{SCHEMA}?format=json&lang=es", headers={"Accept-Language": "es"})
    assert response.json() == document
    assert response.headers["Content-Language"] == "en"


def test_the_schema_is_generated_once_and_not_sent_again_to_who_has_it(http, monkeypatch):
    etag = http.get(SCHEMA).headers["ETag"]
    monkeypatch.delattr(SchemaGenerator, "get_schema")
    assert http.get(SCHEMA, headers={"If-None-Match": etag}).status_code == 304
    assert http.get(f"{SCHEMA}?format=json", headers={"If-None-Match": etag}).status_code == 200


@pytest.mark.parametrize(
    "path",
    [
        SCHEMA,
        "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css",
        "/client/{}/main.js",
    ],
)
def test_the_schema_and_the_files_are_compressed_for_who_asks(http, path):
    path = path.format(files.current().version)
    plain, packed = (http.get(path, headers={"Accept-Encoding": it}) for it in ("identity", "gzip"))
    assert packed.content == plain.content
    assert int(packed.headers["Content-Length"]) < len(plain.content) / 2
    assert "Content-Encoding" not in plain.headers
    assert "Accept-Encoding" in plain.headers["Vary"]


def test_an_unknown_format_is_told_the_known_ones(http):
    problem = http.get(f"{SCHEMA}?format=xml").json()
    assert (problem["status"], problem["code"]) == (400, "invalid")
    assert problem["errors"] == {"format": ["Send one of: yaml, json."]}


@pytest.mark.sqlite
@pytest.mark.needs("chromium-headless-shell")
def test_the_docs_load_nothing_from_elsewhere_and_follow_a_game_on_a_phone(browser, server):
    page = browser.new_page(viewport={"width": 360, "height": 720})
    page.set_default_timeout(90_000)
    asked, faults = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.goto(f"{server.url}/api/v1/docs")

    def opened(name):
        operation = page.locator(f"[id^=operations-][id$=-{name}]")
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Try it out").click()
        return operation

    def try_out(name):
        operation = opened(name)
        with page.expect_response(lambda response: response.request.method == "POST") as answer:
            operation.get_by_role("button", name="Execute").click()
        return answer.value.json()

    token = try_out("createAccount")["token"]
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close", exact=True).click()
    game = try_out("createGame")["game"]
    assert game["players"][0]["name"] == "Ana"
    stream = opened("streamEvents")
    stream.get_by_placeholder("id", exact=True).fill(game["id"])
    stream.get_by_role("button", name="Execute").click()
    stream.locator(".live-responses-table").get_by_text('"created"').wait_for()
    assert faults == []
    assert [url for url in asked if not url.startswith((server.url, "data:", "blob:"))] == []
