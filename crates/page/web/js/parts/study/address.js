// The analysis board's address: `#/analysis/POSITION?turns=TURN;TURN&at=N`. A side line adds
// `from=N`, `tried=TURN;TURN` and `expected=TURN;TURN`.

/**
 * @typedef {{from: number, tried: string[], expected: string[]}} SideLine
 *   It leaves the game after `from` turns. The player's tries come first, and then the turns that
 *   the engine expects.
 */

/**
 * @typedef {object} Study
 * @property {string} position
 * @property {string[]} turns The game's own turns.
 * @property {SideLine} [sideLine]
 * @property {number} at How many turns are on the board, along the side line if there is one.
 * @property {boolean} [setup] Whether that position is being changed.
 */

/**
 * Notation with nothing left that a forum takes for a smiley, emphasis or an ellipsis.
 * @param {string} text
 */
export const inAddress = (text) =>
  encodeURIComponent(text)
    .replaceAll('%20', '+')
    .replaceAll('%2F', '/')
    .replaceAll('..', '.%2E')
    .replace(/^P/, '%50');

/** @type {(name: string, turns?: string[]) => string | false} */
const turnsField = (name, turns = []) =>
  turns.length > 0 && `${name}=${inAddress(turns.join(';'))}`;

/** @param {Study} study */
export function addressOf({ position, turns, sideLine, at, setup }) {
  const fields = [
    turnsField('turns', turns),
    sideLine && `from=${sideLine.from}`,
    turnsField('tried', sideLine?.tried),
    turnsField('expected', sideLine?.expected),
    (turns.length > 0 || sideLine) && `at=${at}`,
    setup && 'setup',
  ].filter(Boolean);
  return `#/analysis/${inAddress(position)}${fields.length > 0 ? `?${fields.join('&')}` : ''}`;
}

/**
 * @param {string} text What follows `#/analysis/`.
 * @returns {Study} Not known to be valid.
 */
export function readAddress(text) {
  const [position = '', query] = text.split('?');
  const fields = new URLSearchParams(query);
  /** @param {string} name */
  const list = (name) => (fields.get(name) ?? '').split(';').filter(Boolean);
  /** @type {(name: string, most: number) => number} */
  function count(name, most) {
    const value = Number.parseInt(fields.get(name) ?? '', 10);
    return value >= 0 ? Math.min(value, most) : most;
  }
  const turns = list('turns');
  const tried = list('tried');
  const expected = list('expected');
  const from = count('from', turns.length);
  const aside = tried.length + expected.length;
  return {
    position: position.replace(/[_+]/g, ' ').trim() || 'startpos',
    turns,
    sideLine: aside > 0 ? { from, tried, expected } : undefined,
    at: count('at', aside > 0 ? from + aside : turns.length),
    setup: fields.has('setup'),
  };
}
