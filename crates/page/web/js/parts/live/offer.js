// A take-back that one friend has asked for, and what became of it.

import { ask } from '../../base/backend.js';
import { SIDES } from '../../base/catalogue.js';
import { fill, h, onceButton, settling } from '../../base/dom.js';
import { language, t } from '../../base/i18n.js';
import { kept } from '../../base/preferences.js';
import { ownSide, playerNames } from '../../base/words.js';
import { announce, showNote } from '../shell/notices.js';

/** @import { Game, Settled, Undone } from '../../base/types.js' */
/** @import { RunningGame } from './panel.js' */

/** For the latest games, the version of the last answer that this browser has been told. */
const told = kept('feldzug.told.v1');
const REMEMBERED_GAMES = 50;

/** @returns {Record<string, unknown>} */
const toldVersions = () => Object(told.read().games);

/** @type {(id: string, answer: Settled) => void} */
function noteTold(id, { version }) {
  const others = Object.entries(toldVersions()).filter(([game]) => game !== id);
  told.write({ games: Object.fromEntries([...others.slice(-REMEMBERED_GAMES), [id, version]]) });
}

/** @type {(game: Game, undone: Undone) => string} */
function undoneText(game, { turns, campaigns, points }) {
  /** @type {(what: 'turns' | 'points', counts: Undone['turns']) => string[]} */
  const whose = (what, counts) =>
    SIDES.filter((side) => counts[side] > 0).map((side) =>
      t(`undone.${what}.${side === ownSide(game) ? 'own' : 'other'}`, {
        count: counts[side],
        name: playerNames(game)[side],
      }),
    );
  const fought = campaigns > 0 ? [t('undone.campaigns', { campaigns })] : [];
  return new Intl.ListFormat(language()).format([
    ...whose('turns', turns),
    ...fought,
    ...(points ? whose('points', points) : []),
  ]);
}

/** @type {(game: Game, answer: Settled) => string} */
function answerText(game, { asker, reply, undone }) {
  const values = {
    name: playerNames(game)[asker],
    round: undone.round,
    undone: undoneText(game, undone),
  };
  return t(`offer.${reply}.${asker === ownSide(game) ? 'own' : 'other'}`, values);
}

/** @param {RunningGame} director */
export function createOffer({ timeline, send }) {
  const el = h('div.offer');
  let shown = '';
  /**
   * Whether this player has just settled the offer. Then the outcome is a passing note, and needs
   * no button to dismiss it.
   */
  let hasActed = false;
  let turnsWhenShown = 0;

  /** @type {(label: 'accept' | 'decline' | 'withdraw' | 'read', act: () => void) => HTMLElement} */
  function choice(label, act) {
    const press = () => {
      el.closest('main')?.focus({ preventScroll: true });
      act();
    };
    return onceButton(
      press,
      { class: label === 'accept' ? 'button primary' : 'button', 'data-action': label },
      t(`offer.${label}`),
    );
  }

  /** @param {'accept' | 'decline' | 'withdraw'} label */
  const answerButton = (label) =>
    choice(label, () => {
      const { id, version } = timeline.view();
      hasActed = true;
      send(ask('command', { id, 'take-back-answer': { accept: label === 'accept', version } }));
    });

  /** @type {(text: string, ...answers: HTMLElement[]) => void} */
  function show(text, ...answers) {
    if (text === shown) return;
    shown = text;
    turnsWhenShown = ownTurns(timeline.view());
    fill(el, text && h('p', text), answers.length > 0 && settling(h('div.button-row', answers)));
    if (text) announce(text);
  }

  /** @param {Game} game */
  const ownTurns = ({ history, seats }) =>
    history.flatMap(({ turns }) => turns).filter(({ side }) => seats.includes(side)).length;

  /** @type {(game: Game, answer: Settled) => void} */
  function tell(game, answer) {
    const text = answerText(game, answer);
    const close = () => {
      noteTold(game.id, answer);
      show('');
    };
    const hasPlayed = shown !== '' && ownTurns(game) > turnsWhenShown;
    if (!hasActed && !hasPlayed) return show(text, choice('read', close));
    if (shown !== text) showNote('answer', text);
    close();
  }

  /** @param {Game} game */
  function update(game) {
    const { takeBack: asker, undoes, answer } = game.offers;
    if (asker && undoes) {
      const values = { name: playerNames(game)[asker], undone: undoneText(game, undoes) };
      if (asker === ownSide(game)) {
        show(t('offer.asked', values), answerButton('withdraw'));
      } else if (ownSide(game)) {
        show(t('offer.asks', values), answerButton('accept'), answerButton('decline'));
      } else {
        show('');
      }
      return;
    }
    if (answer && !game.result && toldVersions()[game.id] !== answer.version) tell(game, answer);
    else show('');
    hasActed = false;
  }
  return { el, update };
}
