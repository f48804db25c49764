import { start } from '../../page/web/js/app.js';
import { browser } from './browser.js';
import { code } from './code.js';
import { keepOffline } from './updates.js';

if (start(browser)) {
  // Where either fails, the game works without it, or says so when it is needed.
  code()
    .then(() => (CORE_URL && navigator.serviceWorker ? keepOffline(navigator.serviceWorker) : undefined))
    .catch(console.warn);
}
