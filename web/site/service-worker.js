/**
 * Keeps one release's files, all or none, and serves nothing else.
 *
 * A new release is fetched behind the page, and takes over only once every tab of the old one has
 * closed. So a game in progress never sees its files change.
 */

// `tools/site` fills these in: a name for the release, and each file's integrity by its path.
const { release, files } = self.RELEASE;

// Several copies of the site may share an origin.
const PREFIX = `rescapes ${self.registration.scope} `;
const CACHE = PREFIX + release;

/** The browser's cache usually has the file. If that copy is another release's, the host is asked. */
async function keep(cache, path, integrity) {
  const response = await fetch(path, { integrity }).catch(() =>
    fetch(path, { integrity, cache: 'reload' }),
  );
  // A copy, since a page can't be answered with a response that was redirected.
  await cache.put(path, new Response(response.body, response));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(files).map(([path, integrity]) => keep(cache, path, integrity)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const url = new URL(request.url);
  const path = url.pathname.endsWith('/') ? `${url.pathname}index.html` : url.pathname;
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
