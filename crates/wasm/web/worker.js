// Runs one call at a time, away from the page. The first message brings the code.
import { Refused } from '../../page/web/js/backend.js';
import { call, startCore } from './core.js';

/** @type {Promise<unknown> | undefined} */
let started;

addEventListener('message', async ({ data: { code, name, values } }) => {
  postMessage({ isAlive: true });
  try {
    started ??= startCore(code);
    await started;
    postMessage({ value: call(name, values[0], values[1]) });
  } catch (error) {
    postMessage({ refusal: error instanceof Refused ? error.refusal : { error: 'internal', message: String(error) } });
  }
});
