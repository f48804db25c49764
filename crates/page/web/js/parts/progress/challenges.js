// What the browser keeps of challenges. The keys are `help.CODE`, `par.CODE` and `entry.CODE`, so
// that a backup only has to add.
import { ask } from '../../base/backend.js';
import { kept } from '../../base/preferences.js';

const challenges = kept('feldzug.challenges.v1');

/**
 * Whether the engine has helped with this challenge here.
 * @param {string} code
 */
export const isHelped = (code) => Array.isArray(challenges.read()[`help.${code}`]);

/**
 * The attempts that are over by now stay unmarked. They are known by their turns.
 * @param {string} code
 */
export async function noteHelp(code) {
  const finished = (await ask('attempts', { code }, { patient: true })).filter(
    ({ margin }) => margin !== null,
  );
  const earlier = finished.map(({ turns }) => turns.map(([, turn]) => turn).join(' '));
  if (!isHelped(code)) challenges.write({ [`help.${code}`]: earlier });
}

/**
 * What a link of this game says of its challenge.
 * @param {import('../../base/types.js').Game} game
 */
export function lotsOf({ lots, challenge, turns, imported }) {
  const earlier = !imported && challenges.read()[`help.${challenge?.code}`];
  const isLater = Array.isArray(earlier) && !earlier.includes(turns.join(' '));
  return lots ? { ...lots, helped: lots.helped || isLater } : undefined;
}

/** @type {(code: string) => {margin: number, game: string} | null} */
export function knownPar(code) {
  const { margin, game } = Object(challenges.read()[`par.${code}`]);
  return Number.isInteger(margin) && typeof game === 'string' ? { margin, game } : null;
}

/** @type {(code: string, par: {margin: number, game: string}) => unknown} */
export const keepPar = (code, par) => challenges.write({ [`par.${code}`]: par });

/**
 * The links that its table rests on, as a text.
 * @param {string} code
 */
export const keptLinks = (code) =>
  Object.entries(challenges.read())
    .flatMap(([key, value]) =>
      value === code && key.startsWith('entry.') ? `#/g/${key.slice('entry.'.length)}` : [],
    )
    .join('\n');

/**
 * Adds the entries of a text to the tables of their challenges.
 * @param {string} text
 */
export async function addEntries(text) {
  const found = await ask('table', { text }, { patient: true });
  const links = found.tables.flatMap(({ challenge, codes }) =>
    codes.map((code) => [`entry.${code}`, challenge.code]),
  );
  return { ...found, isKept: challenges.write(Object.fromEntries(links)) };
}
