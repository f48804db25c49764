// Imports a text of games, in several requests if it is too large for one.

import { ask, Refused } from '../../base/backend.js';
import { GAME_SEAM, LARGEST_IMPORT, MOST_GAMES_IN_IMPORT } from '../../base/catalogue.js';
import { finishDeleting } from '../library/deleting.js';

/** @import { Imported } from '../../base/types.js' */

/**
 * Whether a text can be read in one request, with room left for the player's answers.
 * @param {string} text
 */
export const fitsOneRequest = (text) =>
  new Blob([JSON.stringify(text)]).size <= LARGEST_IMPORT / 2 &&
  text.split(GAME_SEAM, MOST_GAMES_IN_IMPORT).length < MOST_GAMES_IN_IMPORT;

/**
 * The games from `from` on that go into the next import.
 * @type {(text: string, from: number, most?: number) => string}
 */
function nextPart(text, from, most = LARGEST_IMPORT) {
  const games = text.slice(from, from + most).split(GAME_SEAM);
  const isLastCut = from + most < text.length;
  if (isLastCut) games.pop();
  const whole = games.slice(0, MOST_GAMES_IN_IMPORT);
  if (whole.length === 0) throw new Refused({ error: 'too_large', message: 'import' });
  const part = whole.join(GAME_SEAM);
  const bytes = new Blob([JSON.stringify({ text: part })]).size;
  return bytes > LARGEST_IMPORT ? nextPart(text, from, Math.floor(most / 2)) : part;
}

/** @param {string} text */
export async function upload(text) {
  /** @type {Imported} */
  let all = { ids: [], skipped: 0 };
  let from = 0;
  let linesBefore = 0;
  await finishDeleting();
  do {
    const part = nextPart(text, from);
    const { ids, skipped } = await ask('import', { text: part }, { once: true }).catch((error) => {
      if (error instanceof Refused) {
        // The refusal counts within this part, and the player wants to know of the whole text.
        if (error.refusal.line) error.refusal.line += linesBefore;
        error.refusal.stored = (error.refusal.stored ?? 0) + all.ids.length - all.skipped;
      }
      throw error;
    });
    all = { ids: all.ids.concat(ids), skipped: all.skipped + skipped };
    // The next part begins with the seam's last character.
    from += part.length + GAME_SEAM.length - 1;
    linesBefore += part.split('\n').length + 1;
  } while (from < text.length);
  return all;
}
