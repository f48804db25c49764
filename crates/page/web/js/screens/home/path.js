// What waits on the first screen besides a game: today's puzzle, exercises that are due, and a room.

import { ask, backend, isRefusal } from '../../base/backend.js';
import { onNewDay, today } from '../../base/days.js';
import { fill, h, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { load } from '../../base/lazy.js';
import { unitArt } from '../../parts/art/art.js';
import { rooms } from '../../parts/live/rooms.js';
import { askProgress } from '../../parts/progress/progress.js';
import { showError } from '../../parts/shell/notices.js';

/** The first screen asks after so many rooms. */
const LATEST_ROOMS = 4;

/**
 * Adds a link to what waits, or with null takes it away.
 * @param {HTMLElement} home
 * @param {'practice' | 'room'} place
 * @param {{href: string, title: string, note: string} | null} link
 */
function setWaiting(home, place, link) {
  home.querySelector(`[data-place="${place}"]`)?.remove();
  if (!link) return;
  const { href, title, note } = link;
  const picture = unitArt('W', place === 'room' ? 'right' : 'left');
  const words = h('span', h('b', title), h('small', h('bdi', note)));
  home
    .querySelector('.waiting')
    ?.append(h('a.button', { href, 'data-place': place }, picture, words));
  settling(home);
}

/** @type {(home: HTMLElement, retireTutorial: () => void) => Promise<void>} */
async function showDay(home, retireTutorial) {
  const agenda = await askProgress('agenda', { today: today() });
  const { isSolved, streak, grade, dueExercises: due, hasSolvedAnyPuzzle } = agenda;
  if (agenda.isTutorialDone) retireTutorial();
  const offered = hasSolvedAnyPuzzle ? grade : 'starter';
  const state = isSolved ? t('home.solved') : t(`puzzles.${offered}`);
  const label = home.querySelector('[data-place="puzzles"] b');
  if (label) fill(label, t(hasSolvedAnyPuzzle ? 'home.daily' : 'home.firstPuzzle'));
  const note = home.querySelector('[data-place="puzzles"] small');
  if (note) fill(note, state, streak > 0 && h('span.streak', t('home.streak', { days: streak })));
  const exercises = {
    href: '#/practice',
    title: t('practice.title'),
    note: t('practice.due', { due }),
  };
  setWaiting(home, 'practice', due > 0 ? exercises : null);
}

/**
 * Leads back to the latest room that still needs this browser's player or host. A player is fetched
 * for their next game again, too.
 * @type {(home: HTMLElement, signal: AbortSignal) => Promise<void>}
 */
async function showRoom(home, signal) {
  if (!backend.friends) return;
  for (const [id, known] of Object.entries(rooms.read()).slice(-LATEST_ROOMS).reverse()) {
    const name = String(Object(known).name ?? '');
    const { token } = Object(known);
    const { own, code } = (await runningRoom(id, undefined, signal)) ?? {};
    const isPlayer = own && own.status !== 'left';
    const isHost = token && (await runningRoom(id, token, signal))?.isHost;
    if (!isPlayer && !isHost) continue;
    const href = `#/${isHost && !own?.game ? 'host' : 'room'}/${id}`;
    setWaiting(home, 'room', { href, title: t('home.room'), note: name });
    // A room whose code has expired has lain idle since another day.
    if (isPlayer && code)
      (await load(import('../../parts/live/following.js'))).followRoom(id, own.game);
    return;
  }
}

/**
 * Null if it is over or gone.
 * @param {string} id
 * @param {string | undefined} token The organiser's.
 * @param {AbortSignal} signal
 */
async function runningRoom(id, token, signal) {
  try {
    const room = await ask('room', { id, boards: false }, { token, signal, patient: true });
    return room.isOver ? null : room;
  } catch (error) {
    if (!isRefusal(error, 'not_found')) throw error;

    return null;
  }
}

/** @type {(home: HTMLElement, retireTutorial: () => void, signal: AbortSignal) => void} */
export function showPath(home, retireTutorial, signal) {
  if (signal.aborted) return;
  const fail = (/** @type {unknown} */ error) => signal.aborted || showError(error);
  const renewDay = () => showDay(home, retireTutorial).catch(fail);
  renewDay();
  onNewDay(renewDay, signal);
  showRoom(home, signal).catch(fail);
}
