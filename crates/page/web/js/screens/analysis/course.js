// The game's turns, the side line that may leave them, and what a new turn does to both.

/** @import { SideLine } from '../../parts/study/address.js' */

/** @typedef {{turns: string[], at: number, sideLine?: SideLine}} Course */

/**
 * The turns that the pager steps through.
 * @param {Course} course
 */
export const followed = ({ turns, sideLine }) =>
  sideLine ? [...turns.slice(0, sideLine.from), ...sideLine.tried, ...sideLine.expected] : turns;

/**
 * Where the turn that leads to a place comes from.
 * @type {(course: Course, at: number) => 'game' | 'tried' | 'expected'}
 */
export function sourceAt({ sideLine }, at) {
  if (!sideLine || at <= sideLine.from) return 'game';
  return at <= sideLine.from + sideLine.tried.length ? 'tried' : 'expected';
}

/**
 * The course after a turn. The game's turns are only ever added to.
 * @param {Course} course
 * @param {string} turn
 * @param {string[]} [replies] What the engine expects after it, if it suggested the turn.
 * @returns {Course}
 */
export function withTurn(course, turn, replies) {
  const { turns, at } = course;
  const from = Math.min(at, course.sideLine?.from ?? at);
  const expected = replies ?? [];
  if (from === at && (turns[at] ?? turn) === turn) {
    return {
      turns: at < turns.length ? turns : [...turns, turn],
      at: at + 1,
      sideLine: expected.length > 0 ? { from: at + 1, tried: [], expected } : undefined,
    };
  }
  const line = followed(course);
  if (!replies && line[at] === turn) return { ...course, at: at + 1 };
  return {
    turns,
    at: at + 1,
    sideLine: { from, tried: [...line.slice(from, at), turn], expected },
  };
}

/**
 * The course with only so many of the followed turns left in its side line.
 * @type {(course: Course, count: number) => Course}
 */
export function cutTo(course, count) {
  const { turns, sideLine } = course;
  if (!sideLine || count <= sideLine.from) {
    return { turns, at: Math.min(course.at, count) };
  }
  const { from } = sideLine;
  const tried = sideLine.tried.slice(0, count - from);
  const expected = sideLine.expected.slice(0, count - from - tried.length);
  return { turns, at: Math.min(course.at, count), sideLine: { from, tried, expected } };
}
