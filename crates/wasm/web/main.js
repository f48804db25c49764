import './packed.js';
import { isSupported, start } from '../../page/web/js/app.js';
import { browser } from './browser.js';
import { ownCore } from './code.js';
import { keepOffline } from './updates.js';

if (isSupported()) {
  // Where any of these fails, the game works without it, or says so when it is needed.
  ownCore(false)
    .then(() => ownCore(true))
    .then(() => PART_URLS && keepOffline(navigator.serviceWorker))
    .catch(console.warn);
  start(browser);
}
