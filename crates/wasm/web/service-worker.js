// Serves one version of the site, whole. A version that cannot be fetched whole is not installed.
import { addPlugins, precacheAndRoute } from 'workbox-precaching';

const worker = /** @type {any} */ (self);

// Mends a link whose `#` a chat has escaped; before the first visit, 404.html does that. Other
// pages may lie under the same path, and keep their addresses.
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  const path = url.slice(worker.registration.scope.length);
  const isOwn = /^(index\.html)?(\?[^%]*)?%23(\/|%2F)/i.test(path);
  if (mode === 'navigate' && isOwn) event.respondWith(Response.redirect(url.replace('%23', '#')));
});

/**
 * Whether the page has found the module damaged, and asks for it again; see packed.js.
 * @param {Request} request
 */
const isRetry = ({ url, cache, mode }) =>
  url.endsWith(`/${MODULE_URL}`) && cache === 'reload' && mode === 'cors';

addPlugins([
  {
    // A new version bypasses the HTTP cache, where a damaged file would block it for good. The
    // first version uses that cache, which holds what the page has just loaded.
    async requestWillFetch({ request, event }) {
      const isUpdate = event.type === 'install' && worker.registration.active;
      return isUpdate ? new Request(request, { cache: 'reload' }) : request;
    },

    // The other files are checked by their hashes. A web space may add to a page, so index.html
    // only has to name this version's script.
    async cacheWillUpdate({ request, response }) {
      if (!response.ok) return null;
      if (!new URL(request.url).pathname.endsWith('/index.html')) return response;
      const page = await response.clone().text();
      return page.includes(SITE_SCRIPT) ? response : null;
    },

    // Without a stored copy, Workbox fetches the file, checks its hash and stores it again.
    async cachedResponseWillBeUsed({ cachedResponse, event }) {
      const { request } = /** @type {{request?: Request}} */ (event);
      return request && isRetry(request) ? null : cachedResponse;
    },
  },
]);
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('activate', (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
