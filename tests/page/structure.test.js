import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const SCRIPTS = new URL('../../crates/page/web/js/', import.meta.url);
const screens = readdirSync(SCRIPTS, { recursive: true }).filter((path) =>
  /^(?!base\/server\/|main\.js).*\.js$/.test(path),
);

test('only the backend knows routes and the network', () => {
  assert.ok(screens.includes('routes.js'));
  for (const path of screens) {
    const network = /['`]\/(ui|api)\/|\bfetch\(|WebSocket|\/server\//;
    assert.doesNotMatch(readFileSync(new URL(path, SCRIPTS), 'utf8'), network, path);
  }
});

test('no signal is one that WebKit may collect before it aborts', () => {
  for (const path of readdirSync(SCRIPTS, { recursive: true }).filter((path) =>
    path.endsWith('.js'),
  )) {
    assert.doesNotMatch(
      readFileSync(new URL(path, SCRIPTS), 'utf8'),
      /AbortSignal\.(any|timeout)\(/,
      path,
    );
  }
});
