// One of the player's own turns, to be played better.

import { ask } from '../../base/backend.js';
import { today } from '../../base/days.js';
import { fill, h, latestOnly, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { stepsText } from '../../base/words.js';
import { createLooseHint } from '../../parts/coach/loose-hint.js';
import { askProgress, noteProgress } from '../../parts/progress/progress.js';
import { problemScreen, showError } from '../../parts/shell/notices.js';

import { createDesk } from '../../parts/study/desk.js';
import { retry } from '../../parts/verdicts/retry.js';
import { showScene } from '../../parts/verdicts/scene.js';

/** @type {import('../../base/navigation.js').Screen} */
export async function practiceScreen(root, { params: [name], signal }) {
  const practice = await askProgress(
    'exercise',
    { name: name ?? null, today: today() },
    { signal },
  );
  if (!practice) return problemScreen(root, t('practice.none'));
  const { exercise } = practice;
  history.replaceState(null, '', `#/practice/${exercise.name}`);
  const { position, turn, against } = exercise;
  const played = (await ask('replay', { position, turns: [] }, { signal })).board;
  const { steps } = await ask('draft', { position, steps: turn.split(',') }, { signal });
  const enemy = t('exercise.opponent');
  const desk = createDesk(played.rows, {
    left: enemy,
    right: enemy,
    [played.toPlay ?? 'left']: t('player.you'),
  });
  const nextSignal = latestOnly(signal);
  const note = h('p.note', { role: 'status' });

  /** @param {string | null} next The name of the next exercise. */
  function offerNext(next) {
    const go = () => location.assign(next ? `#/practice/${next}` : '#/');
    desk.main.set(t(next ? 'practice.next' : 'practice.play'), go);
  }

  /** @param {'solved' | 'shown'} deed */
  const finish = async (deed) => {
    offerNext(practice.next);
    const after = await noteProgress('noteExercise', { name: exercise.name, deed, today: today() });
    if (after) fill(note, t(after.isDone ? 'practice.done' : 'practice.later'));
  };

  /** @param {() => void} give */
  async function giveAway(give) {
    await noteProgress('noteExercise', { name: exercise.name, deed: 'shown', today: today() });
    give();
  }
  const hint = createLooseHint(desk, { position: played, against, giveAway });

  const show = async () => {
    const showing = nextSignal();
    hint.follow(null);
    desk.prompt.say(t('hint.thinking'), { busy: true });
    const { best } = await ask('retry', { position, turn, against }, { signal: showing });

    // It is noted before it is shown, so that a reload cannot make the exercise count.
    await finish('shown');
    const text = t('review.turn.better');
    await showScene(desk, played, { moment: 'turn', turns: [best.text], text }, showing);
  };
  const reveal = onceButton(
    () => show().catch((error) => error.name === 'AbortError' || showError(error)),
    { 'data-action': 'solution' },
    t('practice.show'),
  );

  const head = [
    h('h1', t('practice.heading', { round: played.round })),
    h('p', t('practice.task', { steps: stepsText(steps) })),
  ];
  fill(
    root,
    desk.frame({
      kind: 'exercise practice',
      head: [h('div.exercise-head', head)],
      remarks: [note],
      controls: [desk.tray, hint.button, desk.main.el],
      side: [reveal],
    }),
  );
  retry(desk, played, {
    nextSignal,
    against,
    onState: hint.follow,
    onFound: () => finish('solved'),
  });
}
