// The service worker. It stores one release whole, and a new one takes its place.
declare const self: ServiceWorkerGlobalScope;
/** web/build fills these in: the release's folder, and the files in it. */
declare const RELEASE: string;
declare const FILES: string[];

const { scope } = self.registration;
const PREFIX = `xorboard ${scope} `;
const CACHE = PREFIX + RELEASE;

/** The browser's own cache spares a download, but may hold a failure. */
async function storeFile(cache: Cache, name: string) {
  const address = `${RELEASE}/${name}`;
  await cache
    .add(new Request(address, { cache: "force-cache" }))
    .catch(() => cache.add(new Request(address, { cache: "reload" })));
}

async function store() {
  const page = await fetch(scope, { cache: "no-cache" });
  // A host that is halfway through an upload may still have the last release's page.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE))
    throw new Error("the page is of another release");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name) => storeFile(cache, name)));
  await cache.put(scope, new Response(page.body, page));
  await self.skipWaiting();
}

async function takeOver() {
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage(`${scope}${RELEASE}/`);
}

/** A window of an earlier release may stay open, and needs its files until it is the last to reload. */
async function dropEarlier() {
  if ((await self.clients.matchAll()).length > 1) return;
  // They are listed in the order of their making, and a later one may be half stored.
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(
    ours.slice(0, Math.max(ours.indexOf(CACHE), 0)).map((name) => caches.delete(name)),
  );
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const among = address === scope ? { cacheName: CACHE } : {};
  return (await caches.match(address, { ...among, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(store());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(takeOver());
});
self.addEventListener("fetch", (event) => {
  if (event.request.url.endsWith(`${RELEASE}/main.js`)) event.waitUntil(dropEarlier());
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

export {};
