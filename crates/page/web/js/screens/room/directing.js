// How the parts of the organiser's screen send a direction.
import { showError } from '../../parts/shell/notices.js';

/** @typedef {(direction: import('../../base/types.js').Direction) => Promise<unknown>} Direct */

/**
 * An answer to a question, which sends this direction.
 * @type {(direct: Direct, label: string, direction: Parameters<Direct>[0]) => {label: string, action: () => unknown}}
 */
export const answer = (direct, label, direction) => ({
  label,
  action: () => direct(direction).catch(showError),
});
