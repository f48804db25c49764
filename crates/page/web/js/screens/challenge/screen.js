// A challenge: trying it, the player's attempts, par and the table.
import { ask } from '../../base/backend.js';
import { daysAfter, hasCome, today } from '../../base/days.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { isolated, signed } from '../../base/words.js';
import { attemptRow, takeUp } from '../../parts/challenge/attempts.js';
import { parLine } from '../../parts/challenge/par.js';
import { challengeSubject, challengeTerms, challengeTitle } from '../../parts/challenge/words.js';
import { noteProgress } from '../../parts/progress/progress.js';
import { shareButton } from '../../parts/share/button.js';
import { problemScreen, showError } from '../../parts/shell/notices.js';
import { variantLink } from '../../parts/study/workshop-address.js';
import { createTable, refusalText } from './table.js';

/** @import { Challenge, Linked } from '../../base/types.js' */

const SHOWN_ATTEMPTS = 10;

/**
 * Somebody's game, whose turns are shown only on request.
 * @type {(code: string, linked: Linked, onEntered: () => void) => HTMLElement | null}
 */
function linkedEntry(code, { entry, refused }, onEntered) {
  if (!entry && !refused) return null;
  const words = entry && [
    t('entry.has', { name: isolated(entry.name), margin: signed(entry.margin) }),
    entry.helped && ` (${t('entry.helped')})`,
  ];
  const add = () => noteProgress('addEntry', { code }).then(onEntered);
  const buttons = [
    h('a.button', { href: `#/g/${code}/turns`, 'data-action': 'show-turns' }, t('entry.turns')),
    entry && onceButton(add, { 'data-action': 'add-entry' }, t('entry.add')),
  ];
  return h(
    'div.linked-entry',
    refused ? h('p.warning', refusalText(refused)) : h('p', words),
    h('div.button-row', buttons),
  );
}

/** @param {string} monday */
function otherWeeks(monday) {
  const links = /** @type {const} */ ([
    ['earlier', -7],
    ['later', 7],
  ]).map(([way, days]) => {
    const day = daysAfter(monday, days);
    return (
      hasCome(day) &&
      h('a.button', { href: `#/challenge/${day}`, 'data-action': way }, t(`puzzles.${way}`))
    );
  });
  return h('div.button-row', links);
}

/**
 * @type {(
 *   root: HTMLElement,
 *   challenge: Challenge,
 *   signal: AbortSignal,
 *   link?: {code: string; linked: Linked},
 * ) => Promise<void>}
 */
export async function showChallenge(root, challenge, signal, link) {
  const table = createTable(challenge, signal);
  const own = h('section.card.panel', { hidden: true });
  const redraw = () => void table.draw().catch(showError);
  const start = onceButton(
    () => takeUp(challenge, [], signal),
    { class: 'button main primary', 'data-action': 'try' },
    t('challenge.try'),
  );
  const head = h(
    'section.card.panel',
    h('h1', challengeTitle(challenge)),
    h('p.terms', challengeTerms(challenge)),
    start,
    link && linkedEntry(link.code, link.linked, redraw),
    h('p.note', t('challenge.note')),
    h(
      'div.button-row',
      shareButton(() => [challengeSubject(challenge)]),
      variantLink(challenge),
    ),
    challenge.week && otherWeeks(challenge.week),
  );
  fill(root, h('div.challenge', head, own, table.els));

  const attempts = await ask('attempts', { code: challenge.code }, { signal, patient: true });
  const margins = attempts.flatMap(({ margin }) => margin ?? []);
  const best = margins.length > 0 ? Math.max(...margins) : null;
  const first = attempts.find(({ margin }) => margin === best);
  const rows = [...new Set([...(first ? [first] : []), ...attempts])].map((each) =>
    attemptRow(challenge, each, signal, redraw),
  );
  const older =
    rows.length > SHOWN_ATTEMPTS &&
    h('details', h('summary', t('attempt.older')), h('ul.attempts', rows.splice(SHOWN_ATTEMPTS)));
  own.hidden = attempts.length === 0;
  fill(
    own,
    h('h2', best === null ? t('attempt.title') : t('attempt.best', { margin: signed(best) })),
    (best !== null || attempts.some(({ resigned }) => resigned)) &&
      parLine(challenge, best, signal),
    h('ul.attempts', rows),
    older,
  );
}

/**
 * The challenge of a week.
 * @type {import('../../base/navigation.js').Screen}
 */
export async function weekScreen(root, { params: [day = today()], signal }) {
  if (!hasCome(day)) return problemScreen(root, t('shell.noPage'));
  const challenge = await ask('week', { day }, { signal });
  history.replaceState(null, '', `#/challenge/${challenge.week ?? day}`);
  await showChallenge(root, challenge, signal);
}
