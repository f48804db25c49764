// Runs one call at a time, away from the page. The first message brings the compiled module.
import { Refused } from '../../page/web/js/base/backend.js';
import { startCore } from './core.js';

/** @type {Promise<import('./core.js').Core> | undefined} */
let started;

addEventListener('message', async ({ data: { module, name, values } }) => {
  postMessage({ isAlive: true });
  try {
    started ??= startCore(module);
    postMessage({ value: (await started).call(name, values) });
  } catch (error) {
    postMessage({
      refusal:
        error instanceof Refused ? error.refusal : { error: 'internal', message: String(error) },
    });
  }
});
