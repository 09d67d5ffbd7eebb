// Keeps one whole version of the app for when there is no network. The build fills in PROGRAM and VERSION.

/* global PROGRAM, VERSION */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Copies in other folders of the same host have caches of their own.
const FAMILY = `sudut ${scope} `;
const CACHE = FAMILY + VERSION;
const [page, program] = ["index.html", PROGRAM].map((name) => new URL(name, scope).href);
/** How long a poor connection gets before the kept page is used. */
const PATIENCE_MS = 3000;

/** @param {string} url */
function isPage(url) {
  return [scope, page].includes(url.split(/[?#]/)[0]);
}

async function keepThisVersion() {
  // Both have just been fetched, and need not come again: the page if it is asked for by the same name, and the
  // program because its name changes with its contents.
  const visitors = await worker.clients.matchAll({ includeUncontrolled: true });
  const visited = visitors.map(({ url }) => url.split("#")[0]).find(isPage) ?? page;
  const [cache, answer] = await Promise.all([caches.open(CACHE), fetch(visited, { cache: "no-cache" })]);
  if (!answer.ok) throw new Error(`${visited}: ${answer.status}`);
  await cache.add(new Request(program, { cache: "force-cache" }));
  await cache.put(page, answer);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's page if it answers in time, which is how a new version is picked up.
 * @param {Request} request
 */
async function newestPage(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(page, { cacheName: CACHE });
  if (!kept) return fetched;
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetched.catch(() => undefined), patience]);
  // Some hosts redirect index.html to its folder, and a browser refuses to open a response that remembers that.
  return answer && answer.status < 400 ? answer : new Response(kept.body, kept);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isPage(request.url)) {
    event.respondWith(newestPage(request));
  } else if (request.url === program) {
    event.respondWith(caches.match(program, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
