import { mountSprite } from './art/art.js';
import { setBackend } from './backend.js';
import { guardTaps, h } from './dom.js';
import { chooseLanguage } from './i18n.js';
import { load } from './lazy.js';
import { begunDeletions, tabPlaces } from './preferences.js';
import { showRoute, warmGameScreen } from './routes.js';
import { applyTheme, createHeader } from './shell/header.js';
import { forgetAnnouncements, notices, passing, showError } from './shell/notices.js';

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
  page.replaceChildren(createHeader(draw), main);
  showRoute(main, location.hash.slice(1), leave.signal);
  return main;
}

/** False in a browser that support.js has turned away. */
export const isSupported = () => !document.querySelector('.unsupported');

/** @param {import('./backend.js').Backend} backend */
export function start(backend) {
  setBackend(backend);
  applyTheme();
  guardTaps();
  mountSprite();
  document.body.append(notices, page, passing);
  draw();
  if (Object.keys(begunDeletions.read()).length > 0)
    load(import('./library/deleting.js')).catch(showError);
  if (backend.friends && tabPlaces.read().room)
    load(import('./live/following.js')).then(({ resume }) => resume(), showError);
  setTimeout(warmGameScreen, WARM_AFTER_MS);
  addEventListener('hashchange', () => {
    draw().focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}
