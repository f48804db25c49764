// The workshop: the classic opponent's thinking in one position, and its ratings to change and to
// try out.

import { ask } from '../../base/backend.js';
import { TRIAL_LEVELS } from '../../base/catalogue.js';
import { button, fill, h, latestOnly, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { addressWriter } from '../../base/navigation.js';
import { kept, tabPlaces } from '../../base/preferences.js';
import { errorText, stepsText } from '../../base/words.js';
import { FIGURES } from '../../parts/designer/figures.js';
import { designerTabs } from '../../parts/designer/frame.js';
import { startGame } from '../../parts/settings/start.js';
import { problemScreen } from '../../parts/shell/notices.js';
import { addressOf, readAddress } from '../../parts/study/address.js';
import { createPositionForm } from '../../parts/study/position-form.js';
import { workshopAddress } from '../../parts/study/workshop-address.js';
import { createKeeping } from './keeping.js';
import { createRatingsForm } from './ratings-form.js';
import { createThinking } from './thinking.js';
import { createTrial } from './trial.js';

/** @import { Level, NewVariant, Workshop } from '../../base/types.js' */

const last = kept('feldzug.workshop.v1');

/**
 * With a level to play `against`, the match begins at once.
 * @type {(root: HTMLElement, first: Workshop, signal: AbortSignal, against?: Level) => void}
 */
function showWorkshop(root, first, signal, against) {
  let view = first;
  const tabs = designerTabs('workshop');
  const nextSignal = latestOnly(signal);
  const setAddress = addressWriter(signal);
  const thinking = createThinking(first.board.rows, signal);
  const trial = createTrial(against ?? 'classic', signal);
  const form = createRatingsForm((typed) => change({ typed }));
  const keeping = createKeeping((text) => text.then((toml) => change({ toml }), showFault));
  const turn = h('p.chosen-turn', { role: 'status' });
  const fault = h('p.fault', { role: 'alert' });
  const onward = h('a.button', { 'data-action': 'onward' }, t('workshop.onward'));
  const setUp = h('a.button', t('review.analyse'));
  const place = createPositionForm(h('div.button-row', onward, setUp), signal, (board) =>
    workshopAddress(view.code, board.text),
  );
  const start = () => startGame({ opponent: 'classic', variant: view.code }, signal);

  /** @param {unknown} error */
  function showFault(error) {
    const field = document.activeElement;
    fill(
      fault,
      field && form.el.contains(field) && field.ariaLabel && `${field.ariaLabel}: `,
      errorText(error),
    );
  }

  /**
   * While a number is refused, the form shows no variant that could be tried.
   * @param {boolean} refused
   */
  function block(refused) {
    for (const control of [play, trial.button]) control.disabled = refused;
    keeping.block(refused);
    form.markRefused(refused);
  }

  /** @param {boolean} wasTyped */
  function draw(wasTyped) {
    const isChanged = view.values.some((value, index) => value !== view.originals[index]);
    const compared = view.original
      ? t('workshop.differs', { steps: stepsText(view.original) })
      : isChanged && t('workshop.same');
    fill(
      turn,
      h('b', t('workshop.plays', { steps: stepsText(view.steps) })),
      compared && ` ${compared}`,
    );
    fill(fault);
    block(false);
    tabPlaces.write({ workshop: view.code });
    tabs.replaceChildren(...designerTabs('workshop').children);
    thinking.show(view);
    form.show(view, wasTyped);
    keeping.show(view);
    trial.setVariant(view.code);
    setAttributes(onward, {
      href: workshopAddress(view.code, view.next ?? ''),
      hidden: !view.next,
    });
    setUp.href = addressOf({ position: view.board.text, turns: [], at: 0 });
  }

  /** @param {NewVariant} variant */
  async function change(variant) {
    const asking = nextSignal();
    try {
      view = await ask('workshop', { variant, position: view.board.text }, { signal: asking });
      last.write({ code: 'code' in variant && variant.code === '' ? undefined : view.code });
      setAddress(workshopAddress(view.code, view.board.text));
      draw('typed' in variant);
    } catch (error) {
      if (asking.aborted) return;
      showFault(error);
      if ('typed' in variant) block(true);
    }
  }

  const reset = button(
    { 'data-action': 'reset', onclick: () => change({ code: '' }) },
    t('workshop.reset'),
  );
  const play = onceButton(
    start,
    { class: 'button primary', 'data-action': 'play-variant' },
    t('workshop.play'),
  );
  const presets = /** @type {const} */ (['oneLine', 'best']).map((name) =>
    button(
      { 'data-preset': name, onclick: () => change({ code: FIGURES[name].code }) },
      t(`workshop.preset.${name}`),
    ),
  );
  const trying = h(
    'section.card.panel',
    h('h2', t('trial.title')),
    h('p.note', t('trial.terms')),
    trial.opponents,
    trial.button,
    trial.el,
    play,
    keeping.el,
  );
  const ratings = [turn, h('div.button-row.presets', reset, presets), form.el, fault];
  const side = [
    h('section.card.panel', h('h1', t('workshop.title')), ratings),
    trying,
    h('a.button', { href: '#/fair', 'data-action': 'to-meter' }, t('meter.link')),
    place.el,
  ];
  fill(root, thinking.frame(tabs, side));
  place.show(view.board.text);
  draw(false);
  if (against) {
    trial.run();
    trying.scrollIntoView();
  }
}

/** @type {import('../../base/navigation.js').Screen} */
export function workshopScreen(root, { params: [linked, place], signal }) {
  /** @param {string} code */
  const consult = (code) =>
    ask(
      'workshop',
      { variant: { code }, position: place && readAddress(place).position },
      { signal },
    );
  // What the browser has kept may be anything. The designer's ratings then take its place.
  const { code } = last.read();
  const opened = linked
    ? consult(linked)
    : consult(typeof code === 'string' ? code : '').catch(() => consult(''));
  return opened.then((view) => showWorkshop(root, view, signal));
}

/**
 * A match that the address names, as in `#/trial/VARIANT/LEVEL`.
 * @type {import('../../base/navigation.js').Screen}
 */
export async function trialScreen(root, { params: [code = '', name], signal }) {
  const against = TRIAL_LEVELS.find((level) => level === name);
  if (!against) return problemScreen(root, t('shell.noPage'));
  showWorkshop(root, await ask('workshop', { variant: { code } }, { signal }), signal, against);
}
