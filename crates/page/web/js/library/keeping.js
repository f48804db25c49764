import { backend } from '../backend.js';
import { fill, h } from '../dom.js';
import { t } from '../i18n.js';

/** Says so if the games are not safe where they are. */
export function keepingNote() {
  const el = h('p.warning', { 'data-keeping': true, hidden: true });
  backend.keeping().then((keeping) => {
    el.hidden = keeping === 'lasting';
    if (keeping !== 'lasting') fill(el, t(`keeping.${keeping}`));
  });
  return el;
}
