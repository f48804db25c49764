// What a challenge is called, and how it is shared.
import { otherSide } from '../../base/cells.js';
import { language, t } from '../../base/i18n.js';
import { settingsText } from '../../base/words.js';

/** @import { Challenge } from '../../base/types.js' */

/** @param {Pick<Challenge, 'number' | 'week'>} challenge */
export function challengeTitle({ number, week }) {
  const day =
    week && new Date(week).toLocaleDateString(language(), { dateStyle: 'medium', timeZone: 'UTC' });
  return day ? t('challenge.weekly', { day }) : t('challenge.title', { number });
}

/** @param {Pick<Challenge, 'side' | 'board' | 'headStart' | 'variant'>} challenge */
export const challengeTerms = ({ side, board, headStart, variant }) =>
  [
    t('challenge.sides', {
      side: t(`side.${side}`),
      name: t(variant ? 'level.variant' : 'level.classic'),
    }),
    headStart === null && t('paste.setUp'),
    settingsText(board, headStart),
  ]
    .filter(Boolean)
    .join(' · ');

/** @type {(challenge: Omit<Challenge, 'code'>) => import('../links/subjects.js').Subject} */
export function challengeSubject(challenge) {
  const { number, side, board, variant } = challenge;
  const players = { left: null, right: null, [otherSide(side)]: 'classic' };
  const name = t(variant ? 'level.variant' : 'level.classic');
  return {
    kind: 'challenge',
    request: {
      position: board.text,
      players,
      variant: variant ?? undefined,
      lots: { number, helped: false },
    },
    board,
    names: { left: name, right: name, [side]: t('player.you') },
    title: challengeTitle(challenge),
    line: t('challenge.line', {
      title: challengeTitle(challenge),
      terms: challengeTerms(challenge),
    }),
  };
}

/** A number for a challenge that comes from no game. Numbers of eight digits are left to the weeks. */
export const drawNumber = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 10_000_000;
