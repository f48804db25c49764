import { setBackend } from './base/backend.js';
import { guardTaps, h } from './base/dom.js';
import { chooseLanguage } from './base/i18n.js';
import { load } from './base/lazy.js';
import { begunDeletions, tabPlaces } from './base/preferences.js';
import { mountSprite } from './parts/art/art.js';
import { applyTheme, createHeader, DEVICE_IS_DARK } from './parts/shell/header.js';
import { forgetAnnouncements, notices, passing, showError } from './parts/shell/notices.js';
import { showRoute, warmGameScreen } from './routes.js';

/** Long enough for the first screen to be painted, and shorter than anyone takes to reach Play. */
const WARM_AFTER_MS = 200;

const page = h('div.page');
let leave = new AbortController();

function draw() {
  leave.abort();
  leave = new AbortController();
  forgetAnnouncements();
  document.documentElement.lang = chooseLanguage();
  const main = h('main', { tabindex: -1 });
  page.replaceChildren(createHeader(), main);
  showRoute(main, location.hash.slice(1), leave.signal);
  return main;
}

/** False in a browser that support.js has turned away. */
export const isSupported = () => !document.querySelector('.unsupported');

/** @param {import('./base/backend.js').Backend} backend */
export function start(backend) {
  setBackend(backend);
  applyTheme();
  matchMedia(DEVICE_IS_DARK).addEventListener('change', applyTheme);
  guardTaps();
  mountSprite();
  document.body.append(notices, page, passing);
  draw();
  if (Object.keys(begunDeletions.read()).length > 0)
    load(import('./parts/library/deleting.js')).catch(showError);
  if (backend.friends && tabPlaces.read().rooms)
    load(import('./parts/live/following.js')).then(({ resume }) => resume(), showError);
  setTimeout(() => {
    warmGameScreen();
    load(import('./base/focus.js')).then(({ keepFocus }) => keepFocus(), console.warn);
  }, WARM_AFTER_MS);
  addEventListener('other-language', () => draw().focus({ preventScroll: true }));
  addEventListener('hashchange', () => {
    draw().focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}
