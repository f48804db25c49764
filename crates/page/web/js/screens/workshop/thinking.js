// Shows on the board how a turn comes about: the scan, every option of each step, and the scan
// after it.

import { targetOf } from '../../base/cells.js';
import { fill, h } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { sideNames, stepText } from '../../base/words.js';
import { markSteps } from '../../parts/board/step-marks.js';
import { radioGroup } from '../../parts/shell/fields.js';
import { createDesk } from '../../parts/study/desk.js';
import { createPager } from '../../parts/study/pager.js';
import { explainScan, ratingMarks } from '../../parts/thoughts/classic.js';

/** @import { Scan, Step, Units, Weighing, Workshop } from '../../base/types.js' */

/**
 * The options that fit on the board together: all conversions, one unit's moves, or one element's
 * placements.
 * @param {Step} step
 */
function groupOf(step) {
  if (step.kind === 'convert') return 'convert';
  return step.kind === 'move' ? step.from : step.element;
}

/** @param {Step} step */
function groupLabel(step) {
  if (step.kind === 'place') return t(`element.${step.element}`);
  return step.kind === 'move' ? `${step.from} →` : t('workshop.convert');
}

/** @param {Weighing} weighing */
function verdictText({ options, chosen, scan }) {
  const best = Math.max(...options.map(({ rating }) => rating));
  const tied = options.filter(({ rating }) => rating === best).length;
  if (!chosen) {
    return options.length === 0
      ? t('workshop.noOption')
      : t('workshop.passes', { best, total: scan.total });
  }
  const values = {
    options: options.length,
    step: stepText(chosen),
    before: scan.total,
    rating: best,
  };
  return [t('workshop.chooses', values), tied > 1 && t('workshop.tied', { tied })]
    .filter(Boolean)
    .join(' ');
}

/**
 * @type {(rows: number, signal: AbortSignal) => {
 *   frame: (tabs: HTMLElement, side: HTMLElement[]) => HTMLElement;
 *   show: (view: Workshop) => void;
 * }}
 */
export function createThinking(rows, signal) {
  const desk = createDesk(rows, sideNames());
  const pager = createPager(go, signal);
  const detail = h('div.weighing');
  /** @type {Workshop} */
  let view;
  let at = 0;
  /**
   * The group that was picked by hand; otherwise that of the best option is shown.
   * @type {string | null}
   */
  let picked = null;

  /** @type {(units: Units, scan: Scan, text: string) => void} */
  function drawScan(units, scan, text) {
    const side = view.board.toPlay ?? 'left';
    desk.show(view.board, { units });
    desk.board.setMarks('ratings', ratingMarks(scan));
    desk.prompt.say(text);
    fill(detail, explainScan(scan, { units, side }));
  }

  /** @type {(weighing: Weighing, group: string | undefined) => void} */
  function markOptions({ options, chosen }, group) {
    const shown = options.filter(({ step }) => groupOf(step) === group);
    const marks = shown.map(({ step, rating }) => {
      const isChosen = step.text === chosen?.text;
      const rated = `${stepText(step)}: ${t('thoughts.rating', { rating })}`;
      const label = isChosen ? `${rated}, ${t('workshop.best')}` : rated;
      return {
        cell: targetOf(step),
        kind: isChosen ? 'rating-best' : 'rating-option',
        text: String(rating),
        label,
      };
    });
    const first = shown[0]?.step;
    desk.board.setMarks(
      'ratings',
      first?.kind === 'move' ? [{ cell: first.from, kind: 'selected' }, ...marks] : marks,
    );
    markSteps(desk.board, 'played', chosen && groupOf(chosen) === group ? [chosen] : []);
  }

  /** @param {Weighing} weighing */
  function drawOptions(weighing) {
    const { units, options, chosen } = weighing;
    const best = chosen && groupOf(chosen);
    const groups = new Map(options.map(({ step }) => [groupOf(step), groupLabel(step)]));
    const group =
      [picked, best, ...groups.keys()].find((each) => each && groups.has(each)) ?? undefined;
    const choices = [...groups].map(([value, label]) => ({
      value,
      label: value === best ? `★ ${label}` : label,
    }));
    const pick = (/** @type {string} */ value) => {
      picked = value;
      markOptions(weighing, value);
    };
    desk.show(view.board, { units });
    desk.prompt.say(verdictText(weighing));
    markOptions(weighing, group);
    fill(
      detail,
      choices.length > 0 &&
        radioGroup('options', { legend: t('workshop.options'), options: choices }, group, pick),
    );
  }

  function draw() {
    const { weighings, units, scan } = view;
    const first = weighings[0];
    const weighing = weighings[at - 1];
    const last = weighings.length + 1;
    const action = weighings.slice(0, at).filter(({ places }) => !places).length;
    if (weighing) {
      drawOptions(weighing);
    } else if (at === 0 && first) {
      drawScan(first.units, first.scan, t('workshop.scanBefore', { total: first.scan.total }));
    } else {
      drawScan(units, scan, t('workshop.scanAfter', { total: scan.total }));
    }
    let name = t('workshop.scan');
    if (weighing) name = t(weighing.places ? 'workshop.placement' : 'workshop.action', { action });
    pager.set(at, last, `${at + 1}/${last + 1} · ${name}`);
  }

  /** @param {number} index */
  function go(index) {
    at = index;
    picked = null;
    draw();
  }

  return {
    frame: (tabs, side) =>
      desk.frame({
        kind: 'study workshop',
        head: [tabs],
        remarks: [detail],
        controls: [pager.el],
        side,
      }),
    show(next) {
      view = next;
      draw();
    },
  };
}
