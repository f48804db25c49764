// Serves one version of the site, whole. A version that cannot be fetched whole is not installed.
import { addPlugins, precacheAndRoute } from 'workbox-precaching';

const worker = /** @type {any} */ (self);

// A chat has escaped a link's `#`. Before the first visit, 404.html does the same. Other pages may
// lie under the same path.
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  const isOwn = /^(index\.html)?(\?[^%]*)?%23(\/|%2F)/i.test(
    url.slice(worker.registration.scope.length),
  );
  if (mode === 'navigate' && isOwn) event.respondWith(Response.redirect(url.replace('%23', '#')));
});

addPlugins([
  {
    // The other files have hashes. A web space may add to a page, so it only has to name this
    // version's script.
    async cacheWillUpdate({ request, response }) {
      const isPage = new URL(request.url).pathname.endsWith('/index.html');
      return response.ok && (!isPage || (await response.clone().text()).includes(SITE_SCRIPT))
        ? response
        : null;
    },
  },
]);
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('activate', (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
