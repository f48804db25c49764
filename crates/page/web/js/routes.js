import { backend } from './base/backend.js';
import { t } from './base/i18n.js';
import { load } from './base/lazy.js';
import { errorText } from './base/words.js';
import { problemScreen } from './parts/shell/notices.js';
import { homeScreen } from './screens/home/screen.js';

/** @import { Screen } from './base/navigation.js' */

/**
 * A screen whose code is loaded when it is opened. If that or the screen fails, the fault is shown
 * in its place.
 * @param {() => Promise<Screen>} importScreen
 * @returns {Screen}
 */
const lazy = (importScreen) => async (root, context) => {
  try {
    const screen = await load(importScreen());
    if (!context.signal.aborted) await screen(root, context);
  } catch (error) {
    if (!context.signal.aborted) problemScreen(root, errorText(error));
  }
};

/** @type {(importScreen: () => Promise<Screen>) => Screen} */
const withFriends = (importScreen) => (root, context) =>
  backend.friends ? lazy(importScreen)(root, context) : problemScreen(root, t('error.no_server'));

const importGame = async () => (await import('./screens/game/screen.js')).gameScreen;

/**
 * Fetches the game screen ahead of the click on Play. A failure is told when the screen is opened.
 */
export const warmGameScreen = () => load(importGame()).catch(() => null);

/** A link may hold a puzzle or a challenge, which other screens show. */
async function importLink() {
  const { linkScreen } = await import('./screens/link/screen.js');
  return linkScreen({
    loadPuzzle: async () => (await load(import('./screens/puzzles/linked.js'))).showLinkedPuzzle,
    loadChallenge: async () => (await load(import('./screens/challenge/screen.js'))).showChallenge,
  });
}

/**
 * The groups of a pattern become the screen's `params`.
 * @type {[RegExp, Screen][]}
 */
const ROUTES = [
  [/^\/?$/, homeScreen],
  [/^\/game\/([\w-]+)$/, lazy(importGame)],
  [/^\/g(?:\/(.*))?$/, lazy(importLink)],
  [
    /^\/challenge(?:\/([\d-]+))?$/,
    lazy(async () => (await import('./screens/challenge/screen.js')).weekScreen),
  ],
  [/^\/friend$/, lazy(async () => (await import('./screens/invite/screen.js')).inviteScreen)],
  [
    /^\/join\/([\w-]+)\/([\w-]+)$/,
    withFriends(async () => (await import('./screens/join/join-screen.js')).joinScreen),
  ],
  [
    /^\/seat\/([\w-]+)\/([\w-]+)$/,
    withFriends(async () => (await import('./screens/join/seat-screen.js')).seatScreen),
  ],
  [
    /^\/room$/,
    withFriends(async () => (await import('./screens/room/opening-screen.js')).openingScreen),
  ],
  [
    /^\/room\/(\w+)$/,
    withFriends(async () => (await import('./screens/room/player-screen.js')).playerScreen),
  ],
  [
    /^\/room\/(\w+)\/screen$/,
    withFriends(async () => (await import('./screens/room/projector-screen.js')).projectorScreen),
  ],
  [
    /^\/code\/(\w+)$/,
    withFriends(async () => (await import('./screens/room/door-screen.js')).doorScreen),
  ],
  [
    /^\/host\/(\w+)(?:\/(\w+))?$/,
    withFriends(async () => (await import('./screens/room/organiser-screen.js')).organiserScreen),
  ],
  [
    /^\/practice(?:\/(\w+))?$/,
    lazy(async () => (await import('./screens/practice/screen.js')).practiceScreen),
  ],
  [
    /^\/review\/([\w-]+)(?:\/(\d+))?$/,
    lazy(async () => (await import('./screens/review/screen.js')).reviewScreen),
  ],
  [
    /^\/analysis(?:\/(.*))?$/,
    lazy(async () => (await import('./screens/analysis/screen.js')).analysisScreen),
  ],
  [
    /^\/designer$/,
    lazy(async () => (await import('./screens/designer/verdict-screen.js')).verdictScreen),
  ],
  [
    /^\/trial\/([^/]*)\/(\w+)$/,
    lazy(async () => (await import('./screens/workshop/screen.js')).trialScreen),
  ],
  [/^\/rules$/, lazy(async () => (await import('./screens/designer/rules-screen.js')).rulesScreen)],
  [
    /^\/original$/,
    lazy(async () => (await import('./screens/designer/original-screen.js')).originalScreen),
  ],
  [
    /^\/workshop(?:\/([^/]*)(?:\/(.+))?)?$/,
    lazy(async () => (await import('./screens/workshop/screen.js')).workshopScreen),
  ],
  [
    /^\/fair(?:\/(.+))?$/,
    lazy(async () => (await import('./screens/fairness/screen.js')).fairnessScreen),
  ],
  [
    /^\/games(?:\/(files))?$/,
    lazy(async () => (await import('./screens/library/screen.js')).libraryScreen),
  ],
  [
    /^\/(?:ladder|record)$/,
    lazy(async () => (await import('./screens/ladder/screen.js')).ladderScreen),
  ],
  [
    /^\/tutorial(?:\/(\d+))?$/,
    lazy(async () => (await import('./screens/tutorial/screen.js')).tutorialScreen),
  ],
  [
    /^\/puzzles(?:\/(\w+)(?:\/([\d-]+))?)?$/,
    lazy(async () => (await import('./screens/puzzles/screen.js')).puzzlesScreen),
  ],
];

/**
 * Decodes percent escapes, even if they were escaped twice or the text ends in the middle of one.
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
    ? fields.map(trimmed).filter((field) => /^((turns|from|tried|expected|at)=|setup$)/.test(field))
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
