import { gameScreen } from './game/screen.js';
import { homeScreen } from './home/screen.js';
import { t } from './i18n.js';
import { problemScreen } from './shell/problem.js';

/**
 * Draws into `root`, and stops whatever it started when `signal` aborts.
 * @typedef {(root: HTMLElement, context: {params: string[], signal: AbortSignal}) => void} Screen
 */

/** The groups of a pattern become the screen's `params`. @type {[RegExp, Screen][]} */
const ROUTES = [
  [/^\/?$/, homeScreen],
  [/^\/game\/([\w-]+)$/, gameScreen],
];

/**
 * @param {HTMLElement} root
 * @param {string} path What follows the `#` in the address.
 * @param {AbortSignal} signal
 */
export function showRoute(root, path, signal) {
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return screen(root, { params: match.slice(1), signal });
  }
  problemScreen(root, t('shell.noPage'));
}
