// What a game adds to the menu.

import { t } from '../../base/i18n.js';
import { preference, setPreference } from '../../base/preferences.js';
import { gameSubjects, positionSubject } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';
import { choiceField, switchField } from '../../parts/shell/fields.js';
import { rematchButton } from './ending.js';
import { playedRung } from './next-rung.js';
import { mayChooseStart, startsByItself } from './timeline.js';

/**
 * @param {import('../../base/types.js').Game} game
 * @param {() => void} drawForecast
 * @param {AbortSignal} signal
 */
export function gameMenu(game, drawForecast, signal) {
  const speeds = /** @type {const} */ (['slow', 'normal', 'fast']).map((value) => ({
    value,
    label: t(`speed.${value}`),
  }));
  /** @param {boolean} on */
  function turnForecast(on) {
    setPreference('forecast', on);
    drawForecast();
  }
  const isOver = Boolean(game.result) && !game.unwatched;
  return [
    isOver && playedRung(game) !== null && rematchButton(game, signal),
    shareButton(() => [...gameSubjects(game), positionSubject(game.board)]),
    choiceField('speed', { legend: t('speed.title'), note: t('speed.note'), options: speeds }),
    switchField(t('forecast.title'), preference('forecast'), turnForecast),
    mayChooseStart(game) &&
      switchField(t('game.autoStart'), startsByItself(game), (on) =>
        setPreference('autoStart', on),
      ),
  ];
}
