// What to play next: a level up after a win, and an easier game after several losses.

import { ask } from '../../base/backend.js';
import { LEVELS } from '../../base/catalogue.js';
import { otherSide } from '../../base/cells.js';
import { fill, h, onceButton, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { setPreference } from '../../base/preferences.js';
import { ownSide } from '../../base/words.js';
import { chosenSettings, openGame, startGame } from '../settings/settings.js';
import { showError } from '../shell/notices.js';

/** @import { Game, Level } from '../../base/types.js' */

/** @type {(game: Game) => Level | null} */
const levelFaced = (game) => game.players[otherSide(ownSide(game) ?? 'left')].level;

/**
 * It also chooses that level for the first screen.
 * @type {(level: Level, action: 'move-up' | 'move-down', signal: AbortSignal) => HTMLElement}
 */
export function levelButton(level, action, signal) {
  const start = () => {
    setPreference('opponent', level);
    return ask('create', chosenSettings(), { once: true });
  };

  return onceButton(
    () => openGame(start, signal),
    { 'data-action': action },
    t(`ladder.${action}`, { name: t(`level.${level}`) }),
  );
}

/**
 * What a win against the computer does for the ladder, and the next level.
 * @type {(game: Game, signal: AbortSignal) => HTMLElement | null}
 */
export function afterWin(game, signal) {
  const level = levelFaced(game);
  if (!game.tick || !level || game.original) return null;
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  const onward = next
    ? levelButton(next, 'move-up', signal)
    : h('a.button', { href: '#/original' }, t('ladder.top'));
  const words = h(
    'p',
    { 'data-tick': game.tick },
    t(`ladder.${game.tick}`, { name: t(`level.${level}`) }),
  );
  return h('div.next-up', words, !game.variant && onward);
}

/**
 * Fills in if `play` offers an easier game after this one.
 * @type {(game: Game, signal: AbortSignal) => HTMLElement}
 */
export function afterLosses(game, signal) {
  const el = h('div');
  async function offer() {
    const easier = await ask('easierGame', { id: game.id }, { signal, patient: true });
    if (!easier) return;
    const { losses, below, headStart: points } = easier;
    const side = ownSide(game) ?? 'left';
    const { order, rows, rounds } = game.board;
    const headStart = side === 'left' ? points : -points;
    const settings = {
      opponent: levelFaced(game) ?? undefined,
      side,
      order,
      rows,
      rounds,
      headStart,
    };
    const buttons = [
      below && levelButton(below, 'move-down', signal),
      onceButton(
        () => startGame(settings, signal),
        { 'data-action': 'head-start' },
        t('ladder.headStart', { points }),
      ),
    ];
    fill(
      settling(el),
      h('div.suggestion', h('p', t('ladder.losses', { losses })), h('div.button-row', buttons)),
    );
  }
  offer().catch((error) => signal.aborted || showError(error));
  return el;
}
