// Makes the site work offline, and offers a new version once all of it is here.
import { tell } from '../../page/web/js/base/backend.js';

const SCRIPT = 'service-worker.js';

/**
 * Loads the scripts of all screens without running them. A new version removes these files, and an
 * open tab must be able to go on without them.
 */
export function preloadOtherScreens() {
  const links = /** @type {HTMLTemplateElement} */ (document.getElementById('other-screens'));
  document.head.append(links.content);
}

/**
 * Asks for the one file that no cache holds. Only 404 and 410 mean that the site is gone; being
 * offline or any other fault does not.
 */
async function tellIfRemoved() {
  const response = await fetch(SCRIPT, { cache: 'no-store' }).catch(() => null);
  if (response && [404, 410].includes(response.status)) tell('removed', null);
}

/**
 * A browser has no `workers` over plain HTTP.
 * @param {ServiceWorkerContainer | undefined} workers
 */
export async function keepOffline(workers) {
  if (!workers) return;
  if (workers.controller) tellIfRemoved();
  let controller = workers.controller;
  const registration = await workers.register(SCRIPT, { updateViaCache: 'none' });

  function take() {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener(
      'statechange',
      () => waiting.state === 'activated' && location.reload(),
    );
    waiting.postMessage('take over');
  }

  const offer = () => registration.waiting && workers.controller && tell('update', take);
  const watchInstalling = () => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  offer();
  // Another tab has taken the new version. This tab has its own version in memory, and can go on.
  workers.addEventListener('controllerchange', () => {
    if (controller) tell('update', take);
    controller = workers.controller;
  });
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
}
