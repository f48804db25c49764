import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deliveredName } from '../../crates/page/web/js/parts/files/save.js';

const SCRIPTS = new URL('../../crates/page/web/js/', import.meta.url);
const WITHHELD =
  /navigator\.(clipboard|canShare(?!\?\.)|locks|storage|serviceWorker|wakeLock(?!\?\.))|crypto\.(randomUUID|subtle)|\bNotification\b|\bcookieStore\b/;

// The share sheet is offered only where `canShare?.()` says so, and `wakeLock?.` may be missing too.
test('the page uses nothing that browsers withhold over plain HTTP', () => {
  const paths = readdirSync(SCRIPTS, { recursive: true }).filter((path) => path.endsWith('.js'));
  assert.ok(paths.includes('main.js'));
  for (const path of paths)
    assert.doesNotMatch(readFileSync(new URL(path, SCRIPTS), 'utf8'), WITHHELD, path);
});

test('over plain HTTP a file gets an ending that Chrome delivers', () => {
  const names = ['a.fzg', 'a.jsonl', 'a.toml', 'a.csv', 'a.png'];
  globalThis.isSecureContext = true;
  assert.deepEqual(names.map(deliveredName), names);
  globalThis.isSecureContext = false;
  assert.equal(names.map(deliveredName).join(' '), 'a.fzg.txt a.jsonl.txt a.toml.txt a.csv a.png');
});

test('one module names every download', () => {
  const naming = readdirSync(SCRIPTS, { recursive: true })
    .filter((path) => path.endsWith('.js'))
    .filter((path) =>
      /\bdownload:|\.download =/.test(readFileSync(new URL(path, SCRIPTS), 'utf8')),
    );
  assert.deepEqual(naming, ['parts/files/save.js']);
});
