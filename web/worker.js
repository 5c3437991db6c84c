// Keeps one version of the site for playing offline. A new one waits until page.js lets it in.

importScripts('build.js');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `tricade ${worker.registration.scope} `;
const current = prefix + BUILD.version;

worker.addEventListener('install', (event) => {
  // The browser's own cache could still hold files of the version before.
  const requests = BUILD.files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)));
});

worker.addEventListener('message', () => worker.skipWaiting());

worker.addEventListener('activate', (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== current;
  const tidy = (/** @type {string[]} */ names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(tidy));
});

worker.addEventListener('fetch', (event) => {
  const kept = caches.match(event.request, { cacheName: current, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
