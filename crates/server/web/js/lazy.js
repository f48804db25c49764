// Code that the first screen does not need is loaded when it is wanted.

import { loadAllTexts } from './i18n.js';
import { outlastOutage, Refused } from './transport.js';

/**
 * Awaits an `import()`, and all texts with it.
 * @template Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module>}
 */
export async function load(importing) {
  try {
    return (await Promise.all([importing, loadAllTexts()]))[0];
  } catch (error) {
    console.error(error);
    // A browser remembers a failed import until the page is loaded again.
    if (await outlastOutage()) location.reload();
    throw new Refused({ error: 'not_loaded', message: String(error) });
  }
}
