// Keeps one whole version of the client, so that it opens with no signal. The server fills in the
// version and its files, so any change to them installs a new worker. The API is never cached.

const VERSION = "{{ version }}";
const FILES = [{% for name in names %}
  "{% url 'client_file' version name %}",{% endfor %}
];
const CACHE = `spyn-${VERSION}`;
const PAGE_WITHIN_MS = 400;

async function install() {
  // During an upgrade another server may answer, with a page that needs other files.
  const page = await fetch("/");
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("Another version answered.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("/", page);
  await skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith("spyn-") && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** The server's page if it comes in time, so that an upgrade shows at once; else the one kept. */
async function page(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_WITHIN_MS));
  const response = await Promise.race([fresh, late]).catch(() => null);
  return response && response.status < 500 ? response : ((await kept("/")) ?? fresh);
}

const file = async (request) => (await kept(request)) ?? fetch(request);

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/") event.respondWith(page(event.request));
  else if (pathname.startsWith("/client/")) event.respondWith(file(event.request));
});
