// The coach's voice: a few words in the prompt's place. They name no cell, since the board shows the
// steps. Screen readers get those in words too.

import { fill, h, setAttributes } from '../../base/dom.js';
import { stepsText } from '../../base/words.js';

/** @typedef {ReturnType<typeof createCoach>} Coach */

export function createCoach() {
  const el = h('div.advice', { role: 'status' });
  return {
    el,
    /**
     * With no text it falls silent.
     * @param {string} text
     * @param {{steps?: import('../../base/types.js').Step[], tone?: 'good' | 'bad'}} manner
     */
    say(text = '', { steps = [], tone } = {}) {
      const spoken = steps.length > 0 ? `${stepsText(steps)}.` : '';
      setAttributes(el, { 'data-tone': tone });
      if (el.textContent === text + spoken) return;
      fill(el, text && [h('p', { 'data-advice': true }, text), h('p.unseen', spoken)]);
    },
  };
}
