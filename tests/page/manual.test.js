import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { manualModule, TARGET } from '../../scripts/manual.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the page has the rules of the manual', () => {
  assert.ok(
    readFileSync(TARGET, 'utf8') === manualModule(),
    'designer/manual.js is stale; run scripts/generate',
  );
});

test('the settings name the scores that the manual has measured', () => {
  const [, said] = read('crates/page/web/js/parts/settings/fairness.js').match(
    /LEFTS_SCORES = \{([^}]*)\}/,
  );
  const rows = [
    ...read('docs/engine.md').matchAll(/^\| \w+ \| alternating \| 8 \| \d \| [\d,]+ \| (\d+) %/gm),
  ];
  assert.equal(rows.length, 10);
  assert.deepEqual(
    said.match(/\d+/g),
    rows.map(([, score]) => score),
  );
});
