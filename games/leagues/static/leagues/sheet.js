// Keeps the league's page up to date. At `#television` it also scrolls by itself.

const LOOK_EVERY_MS = 4000;
const TURN_EVERY_MS = 10_000;

/** The league is cheap to read, so the page is fetched only when its version has changed. */
async function follow() {
  const main = document.querySelector("main");
  const get = (url) => fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(15_000) });
  const { version } = await (await get(main.dataset.league)).json();
  if (!version || String(version) === main.dataset.version) return;
  const response = await get(location.href);
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  main.replaceWith(page.querySelector("main"));
  document.title = page.title;
}

const onTelevision = () => location.hash === "#television";
const adapt = () => document.documentElement.classList.toggle("television", onTelevision());

function turnPage() {
  const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: atEnd ? 0 : scrollY + 0.85 * innerHeight, behavior: "smooth" });
}

adapt();
addEventListener("hashchange", adapt);
setInterval(() => onTelevision() && turnPage(), TURN_EVERY_MS);
document.querySelector("nav button").addEventListener("click", () => print());

for (;;) {
  await new Promise((wake) => setTimeout(wake, LOOK_EVERY_MS));
  if (!document.hidden) await follow().catch(() => {}); // the pub's wifi will be back
}
