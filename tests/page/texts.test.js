import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { TEXTS } from '../../crates/page/web/js/base/texts/index.js';

const CRATES = new URL('../../crates/', import.meta.url);
const SCRIPTS = new URL('page/web/js/', CRATES);
const AREAS = new URL('base/texts/', SCRIPTS);

const read = (path, base) => readFileSync(new URL(path, base), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const placeholders = (text) => [...new Set(captures(text, /\{(\w+)/g))].sort();
const undefinedAmong = (keys) => keys.filter((key) => !Object.hasOwn(TEXTS, key));

const source = readdirSync(SCRIPTS, { recursive: true })
  .filter((path) => path.endsWith('.js'))
  .map((path) => read(path, SCRIPTS))
  .join('\n');

test('every text has both languages, with the same well-formed placeholders', () => {
  for (const [key, text] of Object.entries(TEXTS)) {
    assert.deepEqual(Object.keys(text), ['en', 'de'], key);
    assert.deepEqual(placeholders(text.de), placeholders(text.en), key);
    for (const wording of Object.values(text)) {
      assert.match(wording, /\S/, key);
      assert.doesNotMatch(wording.replace(/\{\w+(\|[^|{}]+\|[^|{}]+)?\}/g, ''), /[{|}]/, key);
    }
  }
});

test('every area is in the index, and no key is in two areas', async () => {
  const files = readdirSync(AREAS, { recursive: true }).filter(
    (file) => file.endsWith('.js') && file !== 'index.js',
  );
  const areas = await Promise.all(files.map((file) => import(new URL(file, AREAS))));
  const keys = areas.flatMap(Object.values).flatMap(Object.keys);
  assert.deepEqual(keys.sort(), Object.keys(TEXTS).sort());
});

test('every key that the source spells out is defined', () => {
  const keys = captures(source, /\bt\(\s*'([^']+)'/g);
  assert.ok(keys.includes('home.play'));
  assert.deepEqual(undefinedAmong(keys), []);
});

// The type check proves each value of such a key; this proves that the family exists.
test('every key that the source puts together matches some text', () => {
  const templates = captures(source, /\bt\(\s*`([^`]+)`/g);
  assert.ok(templates.length > 0);
  for (const template of templates) {
    const pattern = new RegExp(
      `^${template.replace(/\$\{[^}]+\}/g, '[\\w-]+').replaceAll('.', '\\.')}$`,
    );
    assert.ok(
      Object.keys(TEXTS).some((key) => pattern.test(key)),
      template,
    );
  }
});

test('every error code of the backend has a text', () => {
  const codes = captures(read('base/types.d.ts', SCRIPTS).match(/type Code =[^;]*/)[0], /'(\w+)'/g);
  assert.ok(codes.includes('not_found'));
  assert.deepEqual(undefinedAmong(codes.map((code) => `error.${code}`)), []);
});

/** The codes of an enum in `rules`, which are its variants' names in snake case. */
function codesOf(path, name) {
  const [body] = read(`rules/src/${path}`, CRATES).match(
    new RegExp(`^pub enum ${name} \\{.*?^\\}`, 'ms'),
  );
  return captures(body, /^ {4}([A-Z]\w*)/gm).map((variant) =>
    variant.replace(/\B[A-Z]/g, '_$&').toLowerCase(),
  );
}

test('every cause of an illegal turn has a text', () => {
  const causes = codesOf('illegal.rs', 'Illegal');
  assert.ok(causes.includes('occupied'));
  assert.deepEqual(undefinedAmong([...causes, 'notation'].map((cause) => `cause.${cause}`)), []);
});

test('every fault of a record has a text', () => {
  const kinds = codesOf('record/error.rs', 'RecordFault');
  const inner = [
    ...codesOf('notation/mod.rs', 'Fault'),
    ...codesOf('settings.rs', 'SettingsError'),
  ];
  assert.ok(kinds.includes('wrong_result') && inner.includes('operator'));
  const causes = [...kinds, ...inner].filter(
    (cause) => !['notation', 'illegal', 'settings'].includes(cause),
  );
  const isWordless = (cause) => undefinedAmong([`misread.${cause}`, `fault.${cause}`]).length === 2;
  assert.deepEqual(causes.filter(isWordless), []);
});

test('in German, “Links” is only ever a side', () => {
  const isAddress = ({ en, de }) => /\bLinks\b/.test(de) && !/\bleft\b/i.test(en);
  assert.deepEqual(
    Object.keys(TEXTS).filter((key) => isAddress(TEXTS[key])),
    [],
  );
});
