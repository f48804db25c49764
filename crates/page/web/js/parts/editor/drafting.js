// A turn in the making, without any drawing. The backend says which steps are legal, and why the
// others are not.

import { ask, Refused } from '../../base/backend.js';
import { afterStep, COLUMNS, oneTo, sideOf } from '../../base/cells.js';

/** @import { Draft, NewStep, Side, Step, StepParts, UnitElement, Units } from '../../base/types.js' */

/**
 * @typedef {{kind: 'element', element: UnitElement}
 *   | {kind: 'unit' | 'cell', cell: string}
 *   | null} Selection
 */
/**
 * @typedef {object} EditorState
 * @property {Side} side
 * @property {Draft} draft
 * @property {Step[]} steps
 *   Those of the draft, and one more while the backend is being asked what may follow it.
 * @property {Units} units The board after `steps`.
 * @property {Selection} selection
 * @property {import('../../base/types.js').Campaign | null} preview
 *   The forecast for the step that is pointed at.
 * @property {unknown} refusal Why the last try failed, or null.
 */
/** @typedef {Awaited<ReturnType<typeof startDrafting>>} Drafting */

/** @typedef {Step['kind'][]} Tools The kinds of step on offer. */

/** @type {Tools} */
export const ALL_TOOLS = ['place', 'move', 'convert'];

/** @type {(element: UnitElement, cell: string) => StepParts} */
export const placing = (element, cell) => ({ kind: 'place', cell, element });

/** @type {(from: string, to: string) => StepParts} */
export const moving = (from, to) => ({ kind: 'move', from, to });

/** @type {(draft: Draft, cell: string) => Step | undefined} */
export const conversionAt = (draft, cell) =>
  draft.legal.find((step) => step.kind === 'convert' && step.cell === cell);

/** @type {(draft: Draft, cell: string) => boolean} */
export const canAct = (draft, cell) =>
  draft.legal.some(
    (step) => (step.kind === 'move' ? step.from : step.kind === 'convert' && step.cell) === cell,
  );

/**
 * @param {{position: string, side: Side, rows: number, steps: NewStep[], tools: Tools}} start
 *   Steps that are refused are dropped.
 * @param {(state: EditorState, made?: Step) => void} onChange
 */
export async function startDrafting({ position, side, rows, steps, tools }, onChange) {
  /** @param {NewStep[]} made */
  async function draftOf(made) {
    const draft = await ask('draft', { position, steps: made }, { patient: true });
    return { ...draft, legal: draft.legal.filter((step) => tools.includes(step.kind)) };
  }

  const first = await draftOf(steps).catch(() => draftOf([]));
  /** @type {EditorState} */
  let state = {
    side,
    draft: first,
    steps: first.steps,
    units: first.units,
    selection: null,
    preview: null,
    refusal: null,
  };
  let queue = Promise.resolve();
  /** @type {Step | undefined} */
  let pointedAt;

  /** @type {(changes: Partial<EditorState>, made?: Step) => void} */
  function change(changes, made) {
    pointedAt = undefined;
    state = { ...state, refusal: null, preview: null, ...changes };
    onChange(state, made);
  }

  /** @param {NewStep[]} made */
  async function load(made) {
    const draft = await draftOf(made);
    change({ draft, steps: draft.steps, units: draft.units, selection: null });
  }

  /**
   * A legal step shows at once, before the backend has answered.
   * @param {StepParts} parts
   */
  function attempt(parts) {
    if (!tools.includes(parts.kind))
      throw new Refused({ error: `no_${parts.kind}_here`, message: parts.kind });
    const { draft } = state;
    const step = draft.legal.find((legal) =>
      Object.entries(parts).every(([name, part]) => Reflect.get(legal, name) === part),
    );
    if (step)
      change(
        { steps: [...draft.steps, step], units: afterStep(draft.units, step), selection: null },
        step,
      );
    return load([...draft.steps, parts]);
  }

  /**
   * Inputs run one after another, each on the outcome of the last, so that fast hands lose none.
   * @template {unknown[]} Arguments
   * @param {(...values: Arguments) => unknown} input
   * @returns {(...values: Arguments) => Promise<void>}
   */
  function queued(input) {
    return (...values) => {
      queue = queue
        .then(async () => void (await input(...values)))
        .catch((refusal) =>
          change({ steps: state.draft.steps, units: state.draft.units, refusal }),
        );
      return queue;
    };
  }

  /** An own cell with nothing on it, for a try whose only purpose is to learn why it fails. */
  function freeCell() {
    const cells = COLUMNS[side].flatMap((column) => oneTo(rows).map((row) => column + row));
    return cells.find((cell) => !state.units[cell]) ?? cells[0] ?? '';
  }

  /**
   * Likewise, a conversion that is sure to fail.
   * @type {(cell: string) => StepParts}
   */
  const unchanged = (cell) => ({ kind: 'convert', cell, element: state.units[cell] ?? 'W' });

  /** @param {string} cell */
  function pickCell(cell) {
    const { selection, draft, units } = state;
    const ownUnit = units[cell] && sideOf(cell) === side;
    if (selection?.kind === 'element') return attempt(placing(selection.element, cell));
    if (selection?.cell === cell) return change({ selection: null });
    if (selection?.kind === 'unit' && !ownUnit) return attempt(moving(selection.cell, cell));
    if (canAct(draft, cell)) return change({ selection: { kind: 'unit', cell } });
    if (draft.legal.some((step) => step.kind === 'place' && step.cell === cell))
      return change({ selection: { kind: 'cell', cell } });
    if (!ownUnit) return attempt(placing('W', cell));
    const onlyConverts = tools.includes('convert') && !tools.includes('move');
    return attempt(onlyConverts ? unchanged(cell) : moving(cell, freeCell()));
  }

  /** @param {UnitElement} element */
  function pickElement(element) {
    const { selection, draft } = state;
    if (selection?.kind === 'cell') return attempt(placing(element, selection.cell));
    if (draft.placed) return attempt(placing(element, freeCell()));
    const again = selection?.kind === 'element' && selection.element === element;
    return change({ selection: again ? null : { kind: 'element', element } });
  }

  /** @param {string} [focused] Converted if no unit is selected. */
  function convert(focused) {
    const cell = state.selection?.kind === 'unit' ? state.selection.cell : focused;
    const step = cell && conversionAt(state.draft, cell);
    if (step && state.selection?.kind === 'unit') return attempt(step);
    if (!cell)
      return change({
        refusal: new Refused({ error: 'no_selection', message: 'no unit is selected' }),
      });
    return step ? change({ selection: { kind: 'unit', cell } }) : attempt(unchanged(cell));
  }

  /**
   * Shows what the step that a press would make does to the forecast.
   * @param {{cell?: string | null, element?: string | null, convert?: boolean}} target
   */
  async function point({ cell, element, convert }) {
    const { selection, draft } = state;
    const step = draft.legal.find((legal) => {
      if (selection?.kind === 'unit')
        return legal.kind === 'move'
          ? legal.from === selection.cell && legal.to === cell
          : convert && legal.kind === 'convert' && legal.cell === selection.cell;
      if (legal.kind !== 'place' || !selection) return false;
      return selection.kind === 'element'
        ? legal.element === selection.element && legal.cell === cell
        : legal.cell === selection.cell && legal.element === element;
    });
    if (step === pointedAt) return;
    pointedAt = step;
    const after = step && (await draftOf([...draft.steps, step]).catch(() => null));
    if (pointedAt !== step || !(after || state.preview)) return;
    change({ preview: after?.forecast ?? null });
    pointedAt = step;
  }

  return {
    state: () => state,
    point,
    /** Resolves once every input so far has been dealt with. */
    settled: () => queue,
    attempt: queued(attempt),
    pickCell: queued(pickCell),
    pickElement: queued(pickElement),
    convert: queued(convert),
    select: queued((/** @type {Selection} */ selection) => change({ selection })),
    undo: queued(() => load(state.draft.steps.slice(0, -1))),
  };
}
