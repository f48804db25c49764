import { mountSprite } from './art/sprite.js';
import { h } from './dom.js';
import { chooseLanguage } from './i18n.js';
import { showRoute } from './routes.js';
import { applyTheme, createHeader } from './shell/header.js';
import { notices } from './shell/notices.js';

const page = h('div', { class: 'page' });
let leave = new AbortController();

function draw() {
  leave.abort();
  leave = new AbortController();
  document.documentElement.lang = chooseLanguage();
  const main = h('main', { tabindex: -1 });
  page.replaceChildren(createHeader(draw), main);
  showRoute(main, location.hash.slice(1), leave.signal);
  return main;
}

applyTheme();
mountSprite();
document.body.append(page, notices);
draw();
addEventListener('hashchange', () => {
  draw().focus();
  scrollTo(0, 0);
});
