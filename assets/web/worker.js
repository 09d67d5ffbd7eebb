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

async function keepThisVersion() {
  // The program's name changes with its contents, so the copy that the page has just fetched will do.
  const requests = [new Request(page, { cache: "no-cache" }), new Request(program, { cache: "force-cache" })];
  await (await caches.open(CACHE)).addAll(requests);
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
  const [address] = request.url.split(/[?#]/);
  if (address === scope || address === page) {
    event.respondWith(newestPage(request));
  } else if (address === program) {
    event.respondWith(caches.match(program, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
