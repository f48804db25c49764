// What the player has said about a pasted text.

/** @import { Amendment, LineChoice } from '../../base/types.js' */

/**
 * @typedef {object} Answers
 * @property {Map<number, LineChoice>} choices By the numbers of the lines.
 * @property {Map<number, Amendment>} amendments By the lines at which the games begin.
 * @property {number} [shown] How many games to show, if more than the first few.
 */

/**
 * What the preview's controls do. Each has the text read again.
 * @typedef {object} Answering
 * @property {(line: number, choice: LineChoice) => void} choose
 * @property {() => void} takeAllAsTurns
 * @property {(line: number, change: Amendment) => void} amend
 * @property {() => void} showMore
 */

/** @returns {Answers} */
export const noAnswers = () => ({ choices: new Map(), amendments: new Map() });

/** @param {Answers} answers */
export const hasAnswers = ({ choices, amendments }) => choices.size + amendments.size > 0;

/**
 * Adds a change to those of the game that begins at `line`.
 * @type {(answers: Answers, line: number, change: Amendment) => void}
 */
export function addAmendment({ amendments }, line, change) {
  const before = amendments.get(line);
  const settings = { ...before?.settings, ...change.settings };
  amendments.set(line, { ...before, ...change, settings });
}

/**
 * The answers as the request `paste` takes them.
 * @param {Answers} answers
 */
export const fieldsOf = ({ choices, amendments, shown }) => ({
  choices: [...choices],
  amendments: [...amendments],
  shown,
});
