// A turn in the making, without any drawing. The backend says which steps are legal, and why the
// others are not.

import { ask, Refused } from '../../base/backend.js';
import { afterStep, COLUMNS, isBase, oneTo, sideOf } from '../../base/cells.js';

/**
 * @import {
 *   Draft, NewStep, Side, Step, StepParts, UnitElement, Units,
 * } from '../../base/types.js'
 */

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
 * @property {import('../board/forecast.js').Preview | null} preview
 *   The forecast for the step that is pointed at.
 * @property {unknown} refusal Why the last try failed, or null.
 */
/** @typedef {Awaited<ReturnType<typeof startDrafting>>} Drafting */

/** @typedef {Step['kind'][]} Tools The kinds of step on offer. */

/** @typedef {{attempt: StepParts} | {select: Selection}} Reaction What a press leads to. */
/**
 * What the pointer or the focus is on: a cell, an element in the tray, or the Convert button.
 * @typedef {{cell?: string | null, element?: string | null, convert?: boolean}} Target
 */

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
    (step) =>
      (step.kind === 'move' && step.from === cell) ||
      (step.kind === 'convert' && step.cell === cell),
  );

/**
 * An own cell with nothing on it.
 * @type {(state: EditorState, rows: number) => string}
 */
function freeCell({ side, units }, rows) {
  const cells = COLUMNS[side].flatMap((column) => oneTo(rows).map((row) => column + row));
  return cells.find((cell) => !units[cell]) ?? cells[0] ?? '';
}

/**
 * A conversion into the same element, which is always refused.
 * @type {(state: EditorState, cell: string) => StepParts}
 */
const illegalConversion = ({ units }, cell) => ({
  kind: 'convert',
  cell,
  element: units[cell] ?? 'W',
});

/** @type {(state: EditorState, cell: string, game: {rows: number, tools: Tools}) => Reaction} */
function reactToCell(state, cell, { rows, tools }) {
  const { selection, draft, units, side } = state;
  const isOwnUnit = units[cell] && sideOf(cell) === side;
  const isFree = draft.legal.some((step) => step.kind === 'place' && step.cell === cell);
  // Such a press asks for the row's duels, and changes nothing.
  const isLook = isBase(cell) || (sideOf(cell) !== side && (units[cell] || !selection));
  if (isLook) return { select: selection };
  if (selection?.kind === 'element') return { attempt: placing(selection.element, cell) };
  if (selection?.cell === cell) return { select: null };
  if (selection?.kind === 'unit' && !isOwnUnit) return { attempt: moving(selection.cell, cell) };
  if (canAct(draft, cell)) return { select: { kind: 'unit', cell } };
  if (isFree) return { select: { kind: 'cell', cell } };
  // Nothing is legal here. The likeliest step is tried anyway, so that its refusal says why.
  if (!isOwnUnit) return { attempt: placing('W', cell) };
  if (tools.includes('convert') && !tools.includes('move')) {
    return { attempt: illegalConversion(state, cell) };
  }
  return { attempt: moving(cell, freeCell(state, rows)) };
}

/** @type {(state: EditorState, element: UnitElement, rows: number) => Reaction} */
function reactToElement(state, element, rows) {
  const { selection, draft } = state;
  if (selection?.kind === 'cell') return { attempt: placing(element, selection.cell) };
  // A second placement is tried, so that its refusal says why there is none.
  if (draft.placed) return { attempt: placing(element, freeCell(state, rows)) };
  if (selection?.kind === 'element' && selection.element === element) return { select: null };
  return { select: { kind: 'element', element } };
}

/**
 * A unit is selected first, and converted at the second press.
 * @type {(state: EditorState, cell: string) => Reaction}
 */
function reactToConvert(state, cell) {
  const step = conversionAt(state.draft, cell);
  if (!step) return { attempt: illegalConversion(state, cell) };
  if (state.selection?.kind === 'unit') return { attempt: step };
  return { select: { kind: 'unit', cell } };
}

/**
 * Whether a press on the target would make this step.
 * @type {(step: Step, selection: Selection, target: Target) => boolean}
 */
function isPointedAt(step, selection, { cell, element, convert }) {
  if (!selection) return false;
  if (selection.kind === 'element') {
    return step.kind === 'place' && step.element === selection.element && step.cell === cell;
  }
  if (selection.kind === 'cell') {
    return step.kind === 'place' && step.cell === selection.cell && step.element === element;
  }
  if (step.kind === 'move') return step.from === selection.cell && step.to === cell;
  return Boolean(convert) && step.kind === 'convert' && step.cell === selection.cell;
}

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
    if (!tools.includes(parts.kind)) {
      throw new Refused({ error: `no_${parts.kind}_here`, message: parts.kind });
    }
    const { draft } = state;
    const step = draft.legal.find((legal) =>
      Object.entries(parts).every(([name, part]) => Reflect.get(legal, name) === part),
    );
    if (step) {
      const units = afterStep(draft.units, step);
      change({ steps: [...draft.steps, step], units, selection: null }, step);
    }
    return load([...draft.steps, parts]);
  }

  /**
   * Makes an input wait until the earlier ones are answered, so that a fast player loses none.
   * @template {unknown[]} Arguments
   * @param {(...values: Arguments) => unknown} input
   * @returns {(...values: Arguments) => Promise<void>}
   */
  function queued(input) {
    return (...values) => {
      queue = queue
        .then(async () => {
          await input(...values);
        })
        .catch((refusal) =>
          change({ steps: state.draft.steps, units: state.draft.units, refusal }),
        );
      return queue;
    };
  }

  /** @param {Reaction} reaction */
  function react(reaction) {
    if ('attempt' in reaction) return attempt(reaction.attempt);
    if (reaction.select !== state.selection || state.refusal)
      change({ selection: reaction.select });
  }

  /** @param {string} [focused] The cell to convert if no unit is selected. */
  function convert(focused) {
    const cell = state.selection?.kind === 'unit' ? state.selection.cell : focused;
    if (!cell) throw new Refused({ error: 'no_selection', message: 'no unit is selected' });
    return react(reactToConvert(state, cell));
  }

  /** @param {string} cell */
  const pickCell = (cell) => react(reactToCell(state, cell, { rows, tools }));
  /** @param {UnitElement} element */
  const pickElement = (element) => react(reactToElement(state, element, rows));

  /**
   * Shows what the step that a press would make does to the forecast.
   * @param {Target} target
   */
  async function point(target) {
    const { draft } = state;
    const step = draft.legal.find((legal) => isPointedAt(legal, state.selection, target));
    if (step === pointedAt) return;
    pointedAt = step;
    const after = step && (await draftOf([...draft.steps, step]).catch(() => null));
    if (pointedAt !== step || !(after || state.preview)) return;
    change({ preview: step && after ? { step, campaign: after.forecast } : null });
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
    startOver: queued(() => load([])),
    undo: queued(() => load(state.draft.steps.slice(0, -1))),
  };
}
