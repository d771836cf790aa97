// This is the site's service worker. `cangkul publish` puts RELEASE before it: a version, and the files to save.

const worker = /** @type {any} */ (self);
const CACHE_PREFIX = `cangkul ${worker.registration.scope} `; // Other sites may share this origin.
const CACHE_NAME = CACHE_PREFIX + RELEASE.version;
/** How long to wait for the network before showing the saved page. */
const NETWORK_WAIT_MS = 3000;

async function saveCourse() {
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      // An asset's name says what is in it, so any copy will do. A page must be this release's.
      const isAsset = file.startsWith("assets/");
      const response =
        (isAsset && (await caches.match(file))) || (await fetch(file, { cache: isAsset ? "force-cache" : "no-cache" }));
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // A copy is saved, since a redirected response cannot be shown as a page.
      await cache.put(file, new Response(response.body, response));
    }),
  );
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Fetch a page, and save it if it is an embed. There are too many embeds to save those that nobody has opened.
 * @param {Request} request
 * @param {string} address  The address under which to save it.
 * @param {Cache} cache
 */
async function fetchUnsavedPage(request, address, cache) {
  const response = await fetch(request);
  const isEmbed = /^([^/]+\/)?embed\/[^/]+$/.test(address.slice(worker.registration.scope.length));
  if (isEmbed && response.ok) cache.put(address, response.clone()).catch(() => {}); // The storage may be full.
  return response;
}

/**
 * Answer a request from the cache or the network. A page comes from the network while that answers well, so that a new
 * release shows at once.
 * @param {Request} request
 */
async function respond(request) {
  const address = request.url
    .replace(/[?#].*/, "")
    .replace(/\/$/, "/index.html")
    .replace(/%5F|%7E/g, decodeURIComponent); // A link for a chat has "_" and "~" escaped.
  const cache = await caches.open(CACHE_NAME);
  const saved = (await cache.match(address)) ?? (await cache.match(`${address}.html`));
  if (request.mode !== "navigate") return saved ?? fetch(request);
  // A web host adds a folder's missing slash, without which the page's own addresses would be wrong.
  if (await cache.match(`${address}/index.html`)) return Response.redirect(request.url.replace(/(?=[?#])|$/, "/"));
  if (!saved) return fetchUnsavedPage(request, address, cache);
  const savedAfterWait = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, saved));
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status >= 400 ? saved : response));
  return Promise.race([fresh.catch(() => saved), savedAfterWait]);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(saveCourse()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
