// Hands a file of games to the backend, in parts if it is more than one import takes.

import { backend, Refused } from '../backend.js';
import { GAME_SEAM, LARGEST_IMPORT, MOST_GAMES_IN_IMPORT } from '../catalogue.js';
import { finishDeleting } from './deleting.js';

const SEAM = new TextEncoder().encode(GAME_SEAM);
const [NEWLINE = 0] = SEAM;

/** How many of the bytes go into the next import. @type {(bytes: Uint8Array, isAll: boolean) => number} */
function partLength(bytes, isAll) {
  let [games, end] = [1, 0];
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) {
    if (!SEAM.every((byte, index) => bytes[at + index] === byte)) continue;
    end = at + SEAM.length - 1;
    if (++games > MOST_GAMES_IN_IMPORT) return end;
  }
  if (!isAll && end === 0) throw new Refused({ error: 'too_large', message: 'import' });
  return isAll ? bytes.length : end;
}

/** The bytes go as they are, so that the backend finds their encoding. @param {Blob} file */
export async function upload(file) {
  /** @type {import('../types.js').Imported} */
  let all = { ids: [], skipped: 0 };
  let [from, linesBefore] = [0, 0];
  await finishDeleting();
  do {
    const read = await file
      .slice(from, from + LARGEST_IMPORT)
      .arrayBuffer()
      .catch(() => null);
    if (!read) throw new Refused({ error: 'unreadable', message: 'import' });
    const bytes = new Uint8Array(read);
    const part = bytes.subarray(0, partLength(bytes, from + LARGEST_IMPORT >= file.size));
    const { ids, skipped } = await backend.importGames(new Blob([part])).catch((error) => {
      if (error instanceof Refused && error.refusal.line) error.refusal.line += linesBefore;
      throw error;
    });
    all = { ids: all.ids.concat(ids), skipped: all.skipped + skipped };
    from += part.length;
    linesBefore += part.reduce((lines, byte) => lines + Number(byte === NEWLINE), 0);
  } while (from < file.size);
  return all;
}
