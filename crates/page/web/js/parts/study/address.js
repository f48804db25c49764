// The analysis board's address: `#/analysis/POSITION?turns=TURN;TURN&at=N`.

/**
 * @typedef {{position: string, turns: string[], at: number, setup?: boolean}} Study
 *   `at` is how many of the turns are on the board; with `setup`, that position is being changed.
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

/** @param {Study} study */
export function addressOf({ position, turns, at, setup }) {
  const fields = [
    turns.length > 0 && `turns=${inAddress(turns.join(';'))}&at=${at}`,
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
  const turns = (fields.get('turns') ?? '').split(';').filter(Boolean);
  const at = Number.parseInt(fields.get('at') ?? '', 10);
  return {
    position: position.replace(/[_+]/g, ' ').trim() || 'startpos',
    turns,
    at: at >= 0 ? Math.min(at, turns.length) : turns.length,
    setup: fields.has('setup'),
  };
}
