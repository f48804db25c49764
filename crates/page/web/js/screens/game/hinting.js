// Hints in a game against the computer.

import { ask } from '../../base/backend.js';
import { t } from '../../base/i18n.js';
import { againstComputer } from '../../base/words.js';
import { withHelp } from '../../parts/challenge/help.js';
import { createHint } from '../../parts/coach/hint.js';

/**
 * Null for a game that has no hints.
 * @param {import('../../base/types.js').Game} game
 * @param {import('../../parts/coach/hint.js').Surface} surface
 */
export function createHinting(game, surface) {
  if (game.seats.length === 0 || !againstComputer(game)) return null;
  const { id } = game;
  const isDangerFree = Object.values(game.players).some(({ level }) => level === 'novice');
  /** A turn counts as one hint, however much is asked in it. */
  let hasCounted = false;

  const hint = createHint(surface, {
    isOpenOrder: game.board.order !== 'hidden',
    async hint(steps, signal) {
      const found = await ask('hint', { id, steps }, { signal });
      hasCounted = true;
      return found;
    },
    async danger(steps, signal) {
      const found = await ask('danger', { id, steps }, { signal });
      hasCounted ||= !isDangerFree;
      return found;
    },
    allow: (_, give) => withHelp(game.challenge, give),
    price(stage) {
      if (hasCounted) return '';
      return t(stage === 'danger' && isDangerFree ? 'hint.free' : 'hint.counts');
    },
  });

  /** @param {import('../../parts/editor/drafting.js').EditorState | null} state */
  function follow(state) {
    if (!state) hasCounted = false;
    hint.follow(state);
  }
  return { button: hint.button, follow };
}
