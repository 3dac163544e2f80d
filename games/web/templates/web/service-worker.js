// Keeps one whole version of the client, so that it opens with no signal. The server fills in the
// version and its files, so any change to them installs a new worker. The API is never cached.
// It also shows pushes, and opens what they are about.

const VERSION = "{{ version }}";
const FILES = [{% for name in names %}
  "{% url 'client_file' version name %}",{% endfor %}
];
const CACHE = `spyn-${VERSION}`;
const PAGE_WITHIN_MS = 400;
const PAGE_ANSWERS_WITHIN_MS = 3000;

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

/** Where a notification leads. A friend request names the game where the two met, but is on home. */
function addressOf({ type, game, league }) {
  if (game && type !== "friend_request") return `/#/game/${game}`;
  return league ? `/#/league/${league}` : "/#/";
}

const windows = () => clients.matchAll({ type: "window", includeUncontrolled: true });

/** A window's `url` may be the one that it was loaded with, so the page itself is asked. */
function shows(window, address) {
  const { port1, port2 } = new MessageChannel();
  window.postMessage({ shows: address }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, PAGE_ANSWERS_WITHIN_MS, false);
  });
}

async function showPush(news) {
  const address = addressOf(news);
  const visible = (await windows()).filter((window) => window.visibilityState === "visible");
  const inView = await Promise.all(visible.map((window) => shows(window, address)));
  if (inView.includes(true)) return;
  // A game's latest news takes the place of its last.
  const tag = address === "/#/" ? news.cursor : address;
  await registration.showNotification("Spyn", {
    body: news.text,
    icon: FILES.find((name) => name.endsWith("/icons/192.png")),
    tag,
    renotify: true,
    data: address,
  });
}

async function openTapped(notification) {
  notification.close();
  const open = (await windows()).find(({ url }) => new URL(url).pathname === "/");
  if (!open) return clients.openWindow(notification.data);
  open.postMessage({ open: notification.data });
  await open.focus();
}

addEventListener("push", (event) => event.waitUntil(showPush(event.data.json())));
addEventListener("notificationclick", (event) => event.waitUntil(openTapped(event.notification)));
addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname === "/") event.respondWith(page(event.request));
  else if (pathname.startsWith("/client/")) event.respondWith(file(event.request));
});
