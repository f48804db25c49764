// Code that the first screen does not need is loaded when it is wanted.

import { loadAllTexts } from './i18n.js';
import { outlastOutage, Refused } from './transport.js';

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
export async function explainFailedImport(error) {
  console.error(error);
  // A browser remembers a failed import until the page is loaded again.
  if (await outlastOutage()) location.reload();
  throw new Refused({ error: 'not_loaded', message: String(error) });
}

/**
 * Awaits an `import()`, and all texts with it.
 * @template Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module>}
 */
export async function load(importing) {
  return (await Promise.all([importing, loadAllTexts()]).catch(explainFailedImport))[0];
}
