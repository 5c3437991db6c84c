// Keeps one version of the site for playing offline. A new one waits until page.js lets it in.

importScripts('build.js');

const prefix = `tricade ${registration.scope} `;
const current = prefix + BUILD.version;

addEventListener('install', (event) => {
  // The browser's own cache could still hold files of the version before.
  const requests = BUILD.files.map((file) => new Request(file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(current).then((cache) => cache.addAll(requests)));
});

addEventListener('message', () => skipWaiting());

addEventListener('activate', (event) => {
  const isOld = (name) => name.startsWith(prefix) && name !== current;
  const tidy = (names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(tidy));
});

addEventListener('fetch', (event) => {
  const kept = caches.match(event.request, { cacheName: current, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
