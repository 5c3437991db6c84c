// Keeps one whole version of the site for playing offline. A new one waits until updates.js lets it in.
// web/build puts the constant SITE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `tricade ${worker.registration.scope} `;
const current = prefix + SITE.version;

/** Hosts differ in whether a page's address ends in `.html`. @param {string} address @returns {string} */
function keyOf(address) {
  const { origin, pathname } = new URL(address, worker.location.href);
  return origin + pathname.replace(/(\/)index(\.html)?$|\.html$/, '$1');
}

/** Fails unless the file belongs to this version, as it may not while an upload is half done.
 * @param {string} name @param {string} integrity @returns {Promise<Response>} */
async function download(name, integrity) {
  // Some hosts add to every page, so a page is known by the version that it names.
  const isPage = name.endsWith('.html');
  const response = await fetch(name, { cache: 'reload', integrity: isPage ? '' : integrity });
  const body = await response.blob();
  const isWhole = !isPage || new RegExp(`${SITE.version}[^]*</html>`).test(await body.text());
  if (!response.ok || !isWhole) throw new Error(`${name} is not of version ${SITE.version}`);
  // A browser refuses a redirected response for a page, and a new response has no such history.
  return new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

async function install() {
  const files = Object.entries(SITE.files);
  const responses = await Promise.all(files.map(([name, integrity]) => download(name, integrity)));
  const cache = await caches.open(current);
  await Promise.all(files.map(([name], place) => cache.put(keyOf(name), responses[place])));
}

async function deleteOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  return await caches.match(keyOf(request.url), { cacheName: current }) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('activate', (event) => event.waitUntil(deleteOldVersions()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
