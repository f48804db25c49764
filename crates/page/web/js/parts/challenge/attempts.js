// The player's own attempts: beginning one, taking one up again, and posting one.
import { ask, Refused } from '../../base/backend.js';
import { otherSide } from '../../base/cells.js';
import { h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { signed } from '../../base/words.js';
import { nameField } from '../friends/name.js';
import { asText, textField } from '../links/copy.js';
import { linkBox } from '../links/link-box.js';
import { gameSubject } from '../links/subjects.js';
import { askProgress, noteProgress } from '../progress/progress.js';
import { openGame } from '../settings/start.js';
import { openDialog } from '../shell/dialog.js';
import { selectField } from '../shell/fields.js';
import { actionForm } from '../shell/form.js';
import { showError } from '../shell/notices.js';
import { challengeTitle } from './words.js';

/** @import { Challenge, Game, OwnAttempt } from '../../base/types.js' */

/** @type {(challenge: Challenge, turns: string[], signal: AbortSignal) => Promise<void>} */
export const takeUp = ({ code }, turns, signal) =>
  openGame(() => askProgress('takeUp', { code, turns }, { once: true, patient: false }), signal);

/**
 * Asks for a name, and gives the line to post. The entry also goes into the table here.
 * @type {(game: Game, challenge: Challenge, onEntered?: () => void) => void}
 */
export function postEntry(game, challenge, onEntered) {
  const name = nameField();
  name.el.querySelector('b')?.replaceChildren(t('entry.name'));
  async function submit() {
    const players = {
      left: name.read(),
      right: name.read(),
      [otherSide(challenge.side)]: 'classic',
    };
    const { code } = await askProgress('share', { ...gameSubject(game).request, players });
    const { entry } = await ask('link', { code });
    if (!entry) throw new Refused({ error: 'entry_name', message: name.read() });
    const words = t('entry.line', {
      name: asText(entry.name),
      margin: signed(entry.margin),
      title: challengeTitle(challenge),
    });
    const line = [words, entry.helped && `(${t('entry.helped')})`].filter(Boolean).join(' ');
    form.replaceWith(
      linkBox(`/g/${code}`, (link) => textField(`${line} ${link}`, t('entry.post'))),
    );
    noteProgress('addEntry', { code }).then(onEntered);
  }
  const form = actionForm({ label: t('entry.make'), action: 'make-entry', submit }, name.el);
  openDialog(t('entry.post'), h('div.narrow', form));
}

/**
 * @type {(
 *   challenge: Challenge,
 *   attempt: OwnAttempt,
 *   signal: AbortSignal,
 *   onEntered: () => void,
 * ) => HTMLElement}
 */
export function attemptRow(challenge, { id, turns, margin, resigned }, signal, onEntered) {
  const rounds = [...new Set([challenge.board.round, ...turns.map(([round]) => round)])];
  let from = rounds.at(-1) ?? 1;
  const again = () =>
    takeUp(
      challenge,
      turns.filter(([round]) => round < from).map(([, turn]) => turn),
      signal,
    );
  const post = () =>
    ask('game', { id }).then((game) => postEntry(game, challenge, onEntered), showError);
  const state =
    margin !== null ? signed(margin) : t(resigned ? 'attempt.resigned' : 'home.continue');
  return h(
    'li',
    h('a.button.attempt-state', { href: `#/game/${id}` }, state),
    selectField(t('attempt.round'), {
      values: rounds,
      value: from,
      onChange: (round) => (from = round),
    }),
    onceButton(again, { 'data-action': 'take-up' }, t('attempt.again')),
    margin !== null && onceButton(post, { 'data-action': 'post-entry' }, t('entry.post')),
  );
}
