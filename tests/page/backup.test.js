import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { browserData } from '../../crates/page/web/js/parts/backup/browser.js';

/** What the browser keeps and a backup does not hold, and why. */
const LEFT_OUT = {
  'feldzug.puzzles.v1': 'is turned into facts, which a backup holds',
  'feldzug.learning.v1': 'is turned into facts, which a backup holds',
  'feldzug.challenges.v1': 'is turned into facts, which a backup holds',
  'feldzug.told.v1': 'is about live games, which arrive as records',
  'feldzug.rooms.v1': 'is about one server, and holds the secret of a host',
  'feldzug.deleting.v1': 'a backup waits until those games are gone',
  'feldzug.backup.v1': 'says when this browser made a backup',
  'feldzug.unconfirmed.v1': 'belongs to one tab',
  'feldzug.places.v1': 'belongs to one tab',
  'feldzug.reload.v1': 'belongs to one tab',
  'feldzug.import.v1': 'belongs to one tab',
};

const source = ['page/web/js/', 'wasm/web/']
  .map((folder) => new URL(`../../crates/${folder}`, import.meta.url))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => new URL(path, folder)),
  )
  .filter(({ pathname }) => pathname.endsWith('.js'))
  .map((url) => readFileSync(url, 'utf8'))
  .join('\n');
const found = (pattern) =>
  [...new Set([...source.matchAll(pattern)].map((match) => match[1]))].sort();

test('every key of the browser’s storage is in a backup, or left out on purpose', () => {
  assert.deepEqual(
    found(/'(feldzug\.\w+\.v\d+)'/g),
    [...Object.keys(browserData()), ...Object.keys(LEFT_OUT)].sort(),
  );
});

test('IndexedDB has only the stores that a backup reads', () => {
  assert.deepEqual(found(/createObjectStore\('(\w+)'/g), ['facts', 'finishes', 'games']);
});
