// What the browser itself keeps, as it goes into a backup and comes out of one.
import { ask, Refused } from '../../base/backend.js';
import { kept } from '../../base/preferences.js';
import { remember, remembered } from '../friends/name.js';

/**
 * Of these, what is set here stays. A test names the keys that are left out of a backup on purpose.
 */
const SETTINGS = [
  'feldzug.preferences.v1',
  'feldzug.links.v1',
  'feldzug.workshop.v1',
  'feldzug.learning.v1',
  'feldzug.challenges.v1',
];
const [PUZZLES, NAME] = ['feldzug.puzzles.v1', 'feldzug.name.v1'];

export const browserData = () => ({
  ...Object.fromEntries([...SETTINGS, PUZZLES].map((key) => [key, kept(key).read()])),
  [NAME]: remembered(),
});

/** @type {(value: unknown) => Record<string, unknown>} */
const fieldsOf = (value) =>
  value?.constructor === Object ? /** @type {Record<string, unknown>} */ (value) : {};

/** @type {(key: string, changes: Record<string, unknown>) => void} */
function store(key, changes) {
  if (!kept(key).write(changes)) throw new Refused({ error: 'storage_full', message: key });
}

/**
 * Adds what is missing here, and tells which kinds of thing that was.
 * @param {Record<string, unknown>} data
 */
export async function addBrowserData(data) {
  const added = { settings: false, puzzles: false, name: false };
  for (const key of SETTINGS) {
    const here = kept(key).read();
    const missing = Object.entries(fieldsOf(data[key])).filter(
      ([name]) => !Object.hasOwn(here, name),
    );
    if (missing.length > 0) store(key, Object.fromEntries(missing));
    added.settings ||= missing.length > 0;
  }
  const both = { here: kept(PUZZLES).read(), there: fieldsOf(data[PUZZLES]) };
  const { marks } = await ask('mergeMarks', both, { patient: true });
  added.puzzles = Object.keys(marks).length > 0;
  if (added.puzzles) store(PUZZLES, marks);
  const name = data[NAME];
  if (name && typeof name === 'string' && !remembered()) {
    remember(name);
    added.name = remembered() !== '';
  }
  return added;
}
