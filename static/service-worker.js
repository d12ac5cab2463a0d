/**
 * Keeps one whole release for use offline. Every file but the page is named for its contents, so
 * whichever page a tab has, it can only ever get that page's own files.
 * The build puts `RELEASE` above this comment.
 */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(scope.registration.scope);
// One owner's sites share an origin, and so its caches.
const PREFIX = `wordtrail:${HOME.pathname}:`;
const CACHE = PREFIX + RELEASE.id;
const HASHED = /^[a-z]+-[0-9a-f]{10}\//;
const NETWORK_WAIT_MS = 1500;

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== HOME.origin || !pathname.startsWith(HOME.pathname)) return;
  const name = pathname.slice(HOME.pathname.length);
  if (name === "" || name === "index.html") event.respondWith(page(event.request));
  else if (HASHED.test(name)) event.respondWith(file(event));
  else if (RELEASE.files.includes(name)) event.respondWith(newestFile(event.request));
});
// The page names the parts that it fetched before this worker was in charge.
scope.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled(event.data.map(keep))),
);

/** A file with an unchanged name is copied from the release before. @param {string} name */
async function keep(name) {
  const cache = await caches.open(CACHE);
  const unchanged = HASHED.test(name) && (await caches.match(name));
  await (unchanged ? cache.put(name, unchanged) : cache.add(name));
}

/** Today's names for the files that earlier releases fetched on demand, such as a language. */
async function usedBefore() {
  const kind = (/** @type {string} */ name) => name.slice(0, name.indexOf("-"));
  const folders = new Map(RELEASE.folders.map((folder) => [kind(folder), folder]));
  const older = await Promise.all((await olderCaches()).map((name) => caches.open(name)));
  const requests = (await Promise.all(older.map((cache) => cache.keys()))).flat();
  return requests.flatMap(({ url }) => {
    const name = url.slice(HOME.href.length);
    const folder = folders.get(kind(name));
    return folder ? [name.replace(HASHED, `${folder}/`)] : [];
  });
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

async function install() {
  await Promise.all(RELEASE.files.map(keep));
  await Promise.allSettled([...new Set(await usedBefore())].map(keep));
  await scope.skipWaiting();
}

/** The release before this one stays, for tabs that are still running it. */
async function activate() {
  const older = await olderCaches();
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The newest page if the network is quick, or else this release's. @param {Request} request */
async function page(request) {
  const newest = fetch(request).catch(() => null);
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, null));
  const response = await Promise.race([newest, late]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {FetchEvent} event */
async function file(event) {
  const kept = await caches.match(event.request, { ignoreVary: true }).catch(() => null);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

/** For the few files whose names never change. @param {Request} request */
async function newestFile(request) {
  const kept = async () =>
    (await (await caches.open(CACHE)).match(request, { ignoreVary: true })) ?? Response.error();
  return fetch(request).catch(kept);
}
