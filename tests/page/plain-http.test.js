import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const SCRIPTS = new URL('../../crates/page/web/js/', import.meta.url);
const WITHHELD =
  /navigator\.(clipboard|canShare(?!\?\.)|locks|storage|serviceWorker|wakeLock)|crypto\.(randomUUID|subtle)|\bNotification\b|\bcookieStore\b/;

// The share sheet is offered only where `canShare?.()` says so.
test('the page uses nothing that browsers withhold over plain HTTP', () => {
  const paths = readdirSync(SCRIPTS, { recursive: true }).filter((path) => path.endsWith('.js'));
  assert.ok(paths.includes('main.js'));
  for (const path of paths)
    assert.doesNotMatch(readFileSync(new URL(path, SCRIPTS), 'utf8'), WITHHELD, path);
});
