"""Someone else's frontend, on a server of its own, under the browser's real CORS checks."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

pytestmark = [pytest.mark.needs("chromium-headless-shell"), pytest.mark.sqlite]

FRONTEND = """async (api) => {
  const headers = { "Content-Type": "application/json" };
  const post = (path, body, more) => fetch(api + path, {
    method: "POST", headers: { ...headers, ...more }, body: JSON.stringify(body),
  });
  const json = async (...request) => (await post(...request)).json();

  headers.Authorization = `Bearer ${(await json("/accounts", { name: "Ana" })).token}`;
  const { game } = await json("/games", { players: [{ name: "Ana" }, { name: "Eva" }] });
  const path = `/games/${game.id}`;
  const started = (await json(`${path}/start`, {})).game;

  const stream = new EventSource(`${api}${path}/stream?after=${started.version}`);
  const next = (kind) => new Promise((resolve, reject) => {
    stream.addEventListener(kind, resolve);
    stream.addEventListener("error", () => reject(new Error("The stream failed.")));
    setTimeout(reject, 60_000, new Error(`The stream had no ${kind}.`));
  });
  await next("open");
  const heard = next("message");
  const key = { "Idempotency-Key": "the-first-roll" };
  const roll = await json(`${path}/roll`, {}, key);
  const repeat = await json(`${path}/roll`, {}, key);
  const streamed = JSON.parse((await heard).data);

  const etag = (await fetch(api + path, { headers })).headers.get("ETag");
  const unchanged = await fetch(api + path, { headers: { ...headers, "If-None-Match": etag } });
  const refusal = await json(`${path}/roll`, {});
  return { origin, roll, repeat, streamed, etag, unchanged: unchanged.status, refusal };
}"""


@pytest.fixture
def elsewhere(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Another frontend</title>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_a_page_from_another_origin_creates_moves_reads_the_etag_and_streams(
    browser, server, elsewhere
):
    with browser.new_page() as page:
        page.goto(elsewhere)
        seen = page.evaluate(FRONTEND, f"{server.url}/api/v1")
    assert seen["origin"] == elsewhere != server.url
    assert seen["repeat"] == seen["roll"]
    assert seen["roll"]["events"] == [seen["streamed"]]
    assert seen["etag"]
    assert seen["unchanged"] == 304
    assert seen["refusal"]["code"] == "wrong_phase"
