// Starts the app offline. Each version has a cache of its own, which is filled whole or not at all,
// and a page only ever gets the files of one version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// package.sh fills in both.
const VERSION = "@VERSION@";
/** @type {Record<string, string>} Each file's name and integrity hash. */
const FILES = {/* @FILES@ */};

const CACHE_PREFIX = `voxpad ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

async function download() {
  // The hashes refuse a mix of versions, from a stale proxy or a half-finished upload.
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Replaces the old version, unless a tab besides the one that asks still runs it. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope));
  if (ours.length <= 1) await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/$/, "/index.html");
  const cached = await caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!cached) return fetch(request);
  // Some hosts redirect index.html to its folder, and browsers refuse a redirected page from here.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
