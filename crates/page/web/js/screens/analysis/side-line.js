// What tells the player of a side line, and the button that leaves it.

import { button, fill, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { followed, sourceAt } from './course.js';

/** @import { Course } from './course.js' */

/** @param {Course} course */
function signText(course) {
  const { sideLine, at } = course;
  if (!sideLine) return '';
  const source = sourceAt(course, at);
  if (source === 'game') {
    return t(sourceAt(course, at + 1) === 'tried' ? 'analysis.triedNext' : 'analysis.expectedNext');
  }
  const place = { at: at - sideLine.from, total: followed(course).length - sideLine.from };
  return t(source === 'tried' ? 'analysis.tried' : 'analysis.expected', place);
}

/** @param {() => void} leave */
export function createSideLine(leave) {
  const sign = h('p.side-line-sign');
  const back = button(
    { class: 'button to-game', 'data-action': 'to-game', onclick: leave },
    t('analysis.toGame'),
  );
  return {
    sign,
    back,
    /** @param {Course} course */
    show(course) {
      fill(sign, signText(course));
      setAttributes(back, { hidden: !course.sideLine });
    },
  };
}
