import { ask } from '../../base/backend.js';
import { fill, h, onceButton } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { setPreference } from '../../base/preferences.js';
import { promptFor } from '../../parts/editor/prompt.js';
import { runExercise } from '../../parts/exercise/exercise.js';
import { createStage } from '../../parts/exercise/stage.js';
import { askProgress, noteProgress } from '../../parts/progress/progress.js';
import { convertStrips } from '../../parts/rules/cards.js';
import { isByHand } from '../../parts/settings/settings.js';
import { startGame } from '../../parts/settings/start.js';
import { problemScreen } from '../../parts/shell/notices.js';
import { FIRST_LESSONS, LESSONS } from './lessons.js';

/** @import { EditorState, Tools } from '../../parts/editor/drafting.js' */

/** @param {number} present From 1. */
function lessonLinks(present) {
  const links = LESSONS.map(({ name }, index) => {
    const number = index + 1;
    const label = t('tutorial.title', { number, title: t(`lesson.${name}`) });
    const link = { href: `#/tutorial/${number}`, title: label, 'aria-label': label };
    return h('a', { ...link, 'aria-current': number === present ? 'step' : null }, number);
  });
  return h(
    'nav.lesson-links',
    { 'aria-label': t('tutorial.lessons') },
    h('div.tabs', links.slice(0, FIRST_LESSONS)),
    h('div.tabs', h('span', t('tutorial.further')), links.slice(FIRST_LESSONS)),
  );
}

/**
 * A newcomer then begins the ladder at the Novice, also if they leave this game unfinished.
 * @param {AbortSignal} signal
 */
function playNovice(signal) {
  if (!isByHand()) setPreference('opponent', 'novice');
  return startGame({ opponent: 'novice' }, signal);
}

/**
 * The editor's prompt, except where that would name a tool that the lesson withholds.
 * @type {(state: EditorState, tools: Tools) => string}
 */
function lessonPrompt(state, tools) {
  const { draft, selection, refusal } = state;
  if (refusal) return promptFor(state);
  if (state.side === 'right' && !selection && draft.legal.some(({ kind }) => kind === 'move'))
    return t('tutorial.moveFirst');
  if (!selection && !draft.placed) return t('editor.placeFirst');
  if (selection?.kind === 'unit' && !tools.includes('move')) return t('tutorial.pressConvert');
  if (selection || draft.legal.length === 0) return promptFor(state);
  return t(tools.includes('move') ? 'tutorial.mayMove' : 'tutorial.mayConvert');
}

/** @type {(root: HTMLElement, number: number, signal: AbortSignal) => Promise<void>} */
async function showLesson(root, number, signal) {
  const lesson = LESSONS[number - 1];
  if (!lesson) return problemScreen(root, t('shell.noPage'));
  const { name, position, tools } = lesson;
  const stage = createStage((await ask('replay', { position, turns: [] }, { signal })).board);
  const play = () => playNovice(signal);
  const title = h('h1', t('tutorial.title', { number, title: t(`lesson.${name}`) }));
  const idea = h('p', t(`lesson.${name}.idea`), ' ', h('b', t(`lesson.${name}.goal`)));
  const offered = tools.includes('move') ? 'move' : tools.includes('convert') ? 'convert' : 'place';
  stage.el.classList.add('lesson');
  fill(stage.task, title, idea, name === 'converting' && h('div.lesson-picture', convertStrips()));
  fill(stage.help, lessonLinks(number));
  fill(
    stage.aside,
    h('p', t(`tutorial.tools.${offered}`)),
    onceButton(play, { 'data-action': 'play' }, t('tutorial.leave')),
  );
  fill(root, stage.el);
  const next =
    number !== FIRST_LESSONS && number < LESSONS.length
      ? { label: t('tutorial.next'), action: () => location.assign(`#/tutorial/${number + 1}`) }
      : { label: t('tutorial.play'), action: play };
  const onSolved = () =>
    noteProgress('noteLesson', { name, endsTutorial: number >= FIRST_LESSONS });
  const words = { solution: lesson.solution, moral: t(`lesson.${name}.moral`) };
  runExercise(
    stage,
    { tools, next, onSolved, ...words, prompt: (state) => lessonPrompt(state, tools) },
    signal,
  );
}

/** @param {AbortSignal} signal */
async function firstOpenLesson(signal) {
  const done = await askProgress('doneLessons', {}, { signal });
  const index = LESSONS.findIndex(({ name }) => !done.includes(name));
  return Math.max(index, 0) + 1;
}

/** @type {import('../../base/navigation.js').Screen} */
export async function tutorialScreen(root, { params: [chosen], signal }) {
  const number = chosen ?? (await firstOpenLesson(signal));
  history.replaceState(null, '', `#/tutorial/${number}`);
  return showLesson(root, Number(number), signal);
}
