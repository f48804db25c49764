// What the browser itself keeps, as it goes into a backup and comes out of one.
import { Refused } from '../../base/backend.js';
import { kept } from '../../base/preferences.js';
import { remember, remembered } from '../friends/name.js';

/** A test names the keys that are left out of a backup on purpose. */
const SETTINGS = ['feldzug.preferences.v1', 'feldzug.links.v1', 'feldzug.workshop.v1'];
const NAME = 'feldzug.name.v1';

export const browserData = () => ({
  ...Object.fromEntries(SETTINGS.map((key) => [key, kept(key).read()])),
  [NAME]: remembered(),
});

/**
 * Adds the fields that are not set here, and tells whether there were any.
 * @type {(key: string, saved: unknown) => boolean}
 */
function addSettings(key, saved) {
  const here = kept(key).read();
  const fields = saved?.constructor === Object ? Object.entries(saved) : [];
  const missing = fields.filter(([name]) => !Object.hasOwn(here, name));
  if (missing.length === 0) return false;
  if (kept(key).write(Object.fromEntries(missing))) return true;
  throw new Refused({ error: 'storage_full', message: key });
}

/**
 * Adds what is missing here, and tells which kinds of thing that was.
 * @param {Record<string, unknown>} data
 */
export function addBrowserData(data) {
  const settings = SETTINGS.filter((key) => addSettings(key, data[key])).length > 0;
  const name = data[NAME];
  if (!name || typeof name !== 'string' || remembered()) return { settings, name: false };
  remember(name);
  return { settings, name: remembered() !== '' };
}
