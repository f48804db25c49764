// Makes the site work offline, and offers a new version once all of it is here.
import { tell } from '../../page/web/js/base/backend.js';

const SCRIPT = 'service-worker.js';

/**
 * No cache answers for this file. Being offline, or any other fault of the web space, means
 * nothing.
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
  // Another tab has taken the new version. This one has all of its own in memory, and can go on
  // with it.
  workers.addEventListener('controllerchange', () => {
    if (controller) tell('update', take);
    controller = workers.controller;
  });
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
}
