import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const WEB = new URL('../../crates/page/web/', import.meta.url);
/**
 * Each costs a few milliseconds of the launch. Load new code with `load` from lazy.js instead of
 * raising this.
 */
const MOST_MODULES = 21;

const read = (url) => readFileSync(new URL(url, WEB), 'utf8');
const linked = (text, pattern, base) =>
  [...text.matchAll(pattern)].map((match) => new URL(match[1], base).href);

const modules = new Set([new URL('js/main.js', WEB).href]);
for (const url of modules)
  for (const next of linked(read(url), /^import [^;]*?'(.+)';$/gm, url)) modules.add(next);

test('index.html names exactly the modules that the first screen imports', () => {
  assert.deepEqual(
    linked(read('index.html'), /"module(?:preload)?" \w+="(.+?)"/g, WEB).sort(),
    [...modules].sort(),
  );
});

test('the first screen stays small', () => {
  assert.ok(modules.size <= MOST_MODULES, [...modules].join('\n'));
});
