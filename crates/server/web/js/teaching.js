// The requests behind hints, review, analysis and puzzles. When a signal aborts, the server drops the work and the promise rejects.

import { gamePath, request } from './transport.js';

/** @import { Analysis, Hint, Line, PlayerRecord, Puzzle, PuzzleAnswer, Review, Verdict } from './teach-types.js' */
/** @import { Side } from './types.js' */

/** @type {(position: string, turns: string[], signal?: AbortSignal) => Promise<Line>} */
export const loadLine = (position, turns, signal) => request('/ui/line', { position, turns }, { signal });

/** @type {(position: string, signal?: AbortSignal) => Promise<Analysis>} */
export const analyse = (position, signal) => request('/ui/analysis', { position }, { signal });

/** @type {(position: string, turn: string, signal?: AbortSignal) => Promise<Verdict>} */
export const judgeTurn = (position, turn, signal) => request('/ui/judge', { position, turn }, { signal });

/** @type {(id: string, turn: {steps: string[], side?: Side}, signal?: AbortSignal) => Promise<Hint>} */
export const loadHint = (id, turn, signal) => request(gamePath('ui', id, '/hint'), turn, { signal });

/**
 * Has a little more of a game judged, and gives all that is judged so far.
 * @type {(id: string, signal?: AbortSignal) => Promise<Review>}
 */
export const advanceReview = (id, signal) => request(gamePath('ui', id, '/review'), {}, { signal });

/** @type {(signal?: AbortSignal) => Promise<PlayerRecord>} */
export const loadRecord = (signal) => request('/ui/record', undefined, { signal });

/** @type {(signal?: AbortSignal) => Promise<Puzzle & {date: string}>} */
export const loadDailyPuzzle = (signal) => request('/ui/puzzles/daily', undefined, { signal });

/** @type {(number: number, grade: Puzzle['grade'], signal?: AbortSignal) => Promise<Puzzle>} */
export const loadPuzzle = (number, grade, signal) =>
  request(`/ui/puzzles/${number}?grade=${grade}`, undefined, { signal });

/** @type {(position: string, turn: string, signal?: AbortSignal) => Promise<PuzzleAnswer>} */
export const checkPuzzle = (position, turn, signal) => request('/ui/puzzles/check', { position, turn }, { signal });
