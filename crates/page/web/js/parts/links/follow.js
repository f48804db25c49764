// Opens a link that was pasted, whichever Feldzug it was made for.

import { ask } from '../../base/backend.js';
import { button, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { goTo } from '../../base/navigation.js';
import { playerNames, seatingOf } from '../../base/words.js';
import { openDialog } from '../shell/dialog.js';

/** @import { Offered, Problem } from '../../base/types.js' */

/**
 * A button for each link, with its players and the first turn in which it differs from the others.
 * @param {Offered[]} links
 */
export function linkChoices(links) {
  /** @param {Offered} link */
  function choice({ address, game: { players, turns } }) {
    const isOwn = (/** @type {[number, string]} */ [, turn], /** @type {number} */ index) =>
      links.some(({ game }) => game.turns[index]?.[1] !== turn);
    const [round, turn] = turns.find(isOwn) ?? turns.at(-1) ?? [];
    const course =
      round && turn ? t('links.course', { turns: turns.length, round, turn }) : t('notes.noTurns');
    const title = t('game.title', playerNames(seatingOf({ players, variant: null })));
    const attributes = {
      class: 'button start',
      'data-action': 'choose-link',
      onclick: () => goTo(address),
    };
    return button(attributes, h('b', title), h('small', course));
  }
  return h('div.narrow', links.map(choice));
}

/** @type {(links: Offered[], fault: Problem | null) => void} */
export function chooseLink(links, fault) {
  const note = fault
    ? h('p.warning', t('links.broken', { line: fault.line ?? 1 }))
    : h('p.note', t('links.several'));
  openDialog(t('links.which'), h('div.narrow', note, linkChoices(links)));
}

/**
 * Opens the position, game or link in a text. Tells whether there was one.
 * @type {(text: string, signal: AbortSignal) => Promise<boolean>}
 */
export async function followText(text, signal) {
  const { address, links, fault } = await ask('paste', { text, choices: [] }, { signal });
  if (links.length > 0) chooseLink(links, fault);
  else if (address) goTo(address);
  return links.length > 0 || Boolean(address);
}
