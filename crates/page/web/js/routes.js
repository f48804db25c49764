import { backend } from './backend.js';
import { homeScreen } from './home/screen.js';
import { t } from './i18n.js';
import { load } from './lazy.js';
import { problemScreen } from './shell/notices.js';
import { errorText } from './words.js';

/**
 * Draws into `root`, and stops whatever it started when `signal` aborts.
 * @typedef {(
 *   root: HTMLElement,
 *   context: {params: string[]; signal: AbortSignal},
 * ) => void | Promise<void>} Screen
 */

/**
 * A screen whose code is loaded when it is opened. If that or the screen fails, the fault is shown
 * in its place.
 * @param {() => Promise<Screen>} importScreen
 * @returns {Screen}
 */
const lazy = (importScreen) => (root, context) =>
  load(importScreen())
    .then((screen) => (context.signal.aborted ? undefined : screen(root, context)))
    .catch((error) => (context.signal.aborted ? undefined : problemScreen(root, errorText(error))));

/** @type {(importScreen: () => Promise<Screen>) => Screen} */
const withFriends = (importScreen) => (root, context) =>
  backend.friends ? lazy(importScreen)(root, context) : problemScreen(root, t('error.no_server'));

const importGame = async () => (await import('./game/screen.js')).gameScreen;

/**
 * Fetches the game screen ahead of the click on Play. A failure is told when the screen is opened.
 */
export const warmGameScreen = () => load(importGame()).catch(() => null);

/**
 * The groups of a pattern become the screen's `params`.
 * @type {[RegExp, Screen][]}
 */
const ROUTES = [
  [/^\/?$/, homeScreen],
  [/^\/game\/([\w-]+)$/, lazy(importGame)],
  [/^\/g(?:\/(.*))?$/, lazy(async () => (await import('./share/link-screen.js')).linkScreen)],
  [
    /^\/challenge(?:\/([\d-]+))?$/,
    lazy(async () => (await import('./challenge/screen.js')).weekScreen),
  ],
  [/^\/friend$/, lazy(async () => (await import('./friends/invite-screen.js')).inviteScreen)],
  [
    /^\/join\/([\w-]+)\/([\w-]+)$/,
    withFriends(async () => (await import('./live/join-screen.js')).joinScreen),
  ],
  [
    /^\/seat\/([\w-]+)\/([\w-]+)$/,
    withFriends(async () => (await import('./live/seat-screen.js')).seatScreen),
  ],
  [/^\/room$/, withFriends(async () => (await import('./live/opening.js')).openingScreen)],
  [/^\/room\/(\w+)$/, withFriends(async () => (await import('./live/player.js')).playerScreen)],
  [
    /^\/room\/(\w+)\/screen$/,
    withFriends(async () => (await import('./live/projector.js')).projectorScreen),
  ],
  [
    /^\/host\/(\w+)(?:\/(\w+))?$/,
    withFriends(async () => (await import('./live/host.js')).hostScreen),
  ],
  [
    /^\/practice(?:\/(\w+))?$/,
    lazy(async () => (await import('./practice/screen.js')).practiceScreen),
  ],
  [
    /^\/review\/([\w-]+)(?:\/(\d+))?$/,
    lazy(async () => (await import('./review/screen.js')).reviewScreen),
  ],
  [
    /^\/analysis(?:\/(.*))?$/,
    lazy(async () => (await import('./analysis/screen.js')).analysisScreen),
  ],
  [/^\/designer$/, lazy(async () => (await import('./designer/rules-screen.js')).rulesScreen)],
  [
    /^\/original$/,
    lazy(async () => (await import('./designer/original-screen.js')).originalScreen),
  ],
  [
    /^\/workshop(?:\/([^/]*)(?:\/(.+))?)?$/,
    lazy(async () => (await import('./workshop/screen.js')).workshopScreen),
  ],
  [/^\/fair(?:\/(.+))?$/, lazy(async () => (await import('./fairness/screen.js')).fairnessScreen)],
  [/^\/games$/, lazy(async () => (await import('./library/screen.js')).libraryScreen)],
  [/^\/record$/, lazy(async () => (await import('./results/screen.js')).resultsScreen)],
  [
    /^\/tutorial(?:\/(\d+))?$/,
    lazy(async () => (await import('./tutorial/screen.js')).tutorialScreen),
  ],
  [
    /^\/puzzles(?:\/(\w+)(?:\/([\d-]+))?)?$/,
    lazy(async () => (await import('./puzzles/screen.js')).puzzlesScreen),
  ],
];

/**
 * Also where it was escaped twice, or is cut in the middle of an escape.
 * @param {string} text
 */
function unescaped(text) {
  return text
    .replace(/%(?:25)+/g, '%')
    .replace(
      /(%[\da-f]{2})+/gi,
      (escapes) => new URLSearchParams(`text=${escapes}`).get('text') ?? '',
    );
}

/**
 * A route without what chats and forums do to it: escapes, tracking and a sentence's end.
 * @param {string} path
 */
function mended(path) {
  const [route = '', ...fields] = unescaped(path)
    .replace(/^#+/, '')
    .split(/\?|&(?:amp;)?/);
  /** @param {string} text */
  const trimmed = (text) =>
    text.slice(0, text.split('').findLastIndex((sign) => /[a-z\d]/i.test(sign)) + 1);
  const own = route.startsWith('/analysis')
    ? fields.map(trimmed).filter((field) => /^(turns=|at=|setup$)/.test(field))
    : [];
  return trimmed(route) + (own.length > 0 ? `?${own.join('&')}` : '');
}

/**
 * @param {HTMLElement} root
 * @param {string} path What follows the `#` in the address.
 * @param {AbortSignal} signal
 */
export function showRoute(root, path, signal) {
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(mended(path));
    if (match) return screen(root, { params: match.slice(1), signal });
  }
  problemScreen(root, t('shell.noPage'));
}
