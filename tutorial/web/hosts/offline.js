// The site's service worker. `cangkul publish` puts RELEASE before it: a version, and the files to save.

const worker = /** @type {any} */ (self);
const FAMILY = `cangkul ${worker.registration.scope} `; // Other sites may share this origin.
const CACHE = FAMILY + RELEASE.version;
const PATIENCE = 3000; // ms to wait for the network before showing the saved page.

async function saveCourse() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    RELEASE.files.map(async (file) => {
      // An asset's name says what is in it, so any copy will do. A page must be this release's.
      const asset = file.startsWith("assets/");
      const response =
        (asset && (await caches.match(file))) || (await fetch(file, { cache: asset ? "force-cache" : "no-cache" }));
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      await cache.put(file, new Response(response.body, response)); // A copy, since a redirected page cannot be shown.
    }),
  );
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Pages come from the host while it answers well, so that a new release shows at once. @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  const saved = (await cache.match(address)) ?? (await cache.match(`${address}.html`));
  if (!saved) return fetch(request);
  if (request.mode !== "navigate") return saved;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, saved));
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status >= 400 ? saved : response));
  return Promise.race([fresh.catch(() => saved), late]);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(saveCourse()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
