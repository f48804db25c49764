// Runs one call at a time, away from the page. The first message brings the code.
import { Refused } from '../../page/web/js/base/backend.js';
import { startCore } from './core.js';

/** @type {Promise<import('./core.js').Core> | undefined} */
let started;

addEventListener('message', async ({ data: { code, name, values } }) => {
  postMessage({ isAlive: true });
  try {
    started ??= startCore(code);
    postMessage({ value: (await started).call(name, values) });
  } catch (error) {
    postMessage({
      refusal:
        error instanceof Refused ? error.refusal : { error: 'internal', message: String(error) },
    });
  }
});
