import { backend } from '../../base/backend.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';

/** Says so if the games are not safe where they are. */
export function keepingNote() {
  const el = h('p.warning', { 'data-keeping': true, hidden: true });
  backend.keeping().then((keeping) => {
    const lines = [
      keeping !== 'lasting' && t(`keeping.${keeping}`),
      backend.limit && t(`limit.${backend.limit}`),
    ];
    el.hidden = !lines.some(Boolean);
    fill(el, lines.filter(Boolean).join(' '));
  });
  return el;
}
