// Games as one text, in and out, in parts if there are more than one request takes.

import { ask, Refused } from '../../base/backend.js';
import { GAME_SEAM, LARGEST_IMPORT, MOST_GAMES_IN_IMPORT } from '../../base/catalogue.js';
import { finishDeleting } from '../library/deleting.js';

/**
 * The games from `from` on that go into the next import.
 * @type {(text: string, from: number, most?: number) => string}
 */
function nextPart(text, from, most = LARGEST_IMPORT) {
  const games = text.slice(from, from + most).split(GAME_SEAM);
  const whole = games.slice(
    0,
    Math.min(MOST_GAMES_IN_IMPORT, games.length - Number(from + most < text.length)),
  );
  if (whole.length === 0) throw new Refused({ error: 'too_large', message: 'import' });
  const part = whole.join(GAME_SEAM);
  return new Blob([JSON.stringify({ text: part })]).size > LARGEST_IMPORT
    ? nextPart(text, from, most >> 1)
    : part;
}

/** @param {string} text */
export async function upload(text) {
  /** @type {import('../../base/types.js').Imported} */
  let all = { ids: [], skipped: 0 };
  let [from, linesBefore] = [0, 0];
  await finishDeleting();
  do {
    const part = nextPart(text, from);
    const { ids, skipped } = await ask('import', { text: part }, { once: true }).catch((error) => {
      if (error instanceof Refused && error.refusal.line) error.refusal.line += linesBefore;
      if (error instanceof Refused)
        error.refusal.stored = (error.refusal.stored ?? 0) + all.ids.length - all.skipped;
      throw error;
    });
    all = { ids: all.ids.concat(ids), skipped: all.skipped + skipped };
    // The next part begins with the seam's last character.
    from += part.length + GAME_SEAM.length - 1;
    linesBefore += part.split('\n').length + 1;
  } while (from < text.length);
  return all;
}
