// Code that the first screen does not need is loaded when it is wanted.

import { backend, Refused } from './backend.js';
import { loadAllTexts } from './i18n.js';

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function explainFailedImport(error) {
  console.error(error);
  // A browser remembers a failed import until the page is loaded again.
  if (await backend.outlastOutage()) location.reload();
  throw new Refused({ error: 'not_loaded', message: String(error) });
}

/**
 * Awaits an `import()`, and all texts with it.
 * @template Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module>}
 */
export async function load(importing) {
  const [module] = await Promise.all([importing, loadAllTexts()]).catch(explainFailedImport);
  return module;
}
