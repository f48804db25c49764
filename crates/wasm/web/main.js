// Starts the static site. The first screen is drawn while the WebAssembly module is on its way.
import { isSupported, start } from '../../page/web/js/app.js';
import { browser } from './browser.js';
import { ownCore } from './code.js';
import { withDatabase } from './database.js';
import { keepOffline, preloadOtherScreens } from './updates.js';

/** Once the module is there, the requests that have waited for it get this long to themselves. */
const QUIET_MS = 1000;

/** This comes last, so that it takes neither bandwidth nor time from the first turn. */
async function fetchTheRest() {
  await ownCore();
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  preloadOtherScreens();
  await keepOffline(navigator.serviceWorker);
}

if (isSupported()) {
  // If this fails, the game still works online.
  if (MODULE_URL) fetchTheRest().catch(console.warn);
  start(browser);
  // The database opens while the module is on its way.
  withDatabase(async () => {}).catch(console.warn);
}
