import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { notices } from '../../scripts/licences/notices.js';
import {
  browserNotices,
  PROGRAM_NOTICES,
  programNotices,
} from '../../scripts/licences/products.js';

// Each of these throws if it holds something that we may not ship.
const program = programNotices();
const { site, singleFile } = await browserNotices();

/** Those of the names that the notices list. */
const listed = (text, names) => names.filter((name) => text.includes(`\n${name} `));

test("the program's notices are those of Cargo.lock", () => {
  assert.ok(
    readFileSync(PROGRAM_NOTICES, 'utf8') === program,
    'licences.txt is stale; run node scripts/licences/write.js',
  );
});

test('each product names what it contains, and no tool that only builds or tests it', () => {
  const everywhere = ['Feldzug', "Rust's standard library", 'microlp'];
  const tools = ['syn', 'proptest', 'esbuild'];
  const names = [...everywhere, ...tools, 'SQLite', 'axum', 'wasm-bindgen', 'idb', 'workbox-core'];
  assert.deepEqual(listed(program, names), [...everywhere, 'SQLite', 'axum']);
  assert.deepEqual(listed(site, names), [...everywhere, 'wasm-bindgen', 'idb', 'workbox-core']);
  assert.deepEqual(listed(singleFile, names), [...everywhere, 'wasm-bindgen', 'idb']);
  assert.match(program, /^windows-sys .*only on Windows/m);
  assert.match(site, /^idb .*\n {2}Copyright \(c\) 2016, Jake Archibald/m);
});

test('the notices name no registry and no folder of the builder', () => {
  for (const text of [program, site, singleFile]) {
    assert.doesNotMatch(text, /crates\.io|npmjs|node_modules|\.cargo/);
    assert.ok(!text.includes(`${process.cwd()}/crates`));
  }
});

test('a licence that we may not ship is refused, unless there is a choice', () => {
  const write = (licence) => notices('', [{ name: 'library 1.0', licence, texts: ['Terms'] }]);
  for (const licence of ['GPL-3.0-only', 'MIT AND AGPL-3.0-only', 'see the README', '']) {
    assert.throws(() => write(licence), /may not ship library 1\.0/, licence);
  }
  assert.match(write('MIT OR GPL-3.0-only'), /Terms/);
});

test('a text that two share is written once, with the holders of both', () => {
  const library = (name, terms) => ({
    name,
    licence: 'MIT',
    texts: [`MIT License\n\nCopyright ${name}\n\n${terms}`],
  });
  const text = notices('', [
    library('Ada', 'Permission is hereby granted, free'),
    library('Ben', 'Permission is hereby granted,\r\nfree'),
  ]);
  assert.deepEqual(text.match(/Copyright \w+|Permission.*/g), [
    'Copyright Ada',
    'Copyright Ben',
    'Permission is hereby granted, free',
  ]);
});
