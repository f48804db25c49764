// The built site and the served page against MDN's tables of what the oldest browsers have.
// Features are known by their names alone.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { transformSync } from 'esbuild';
import { OLDEST } from '../../scripts/compile.js';
import { SITE } from './support/site.js';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The page looks for these before it uses them, or does as well without. */
const OPTIONAL = [
  'share',
  'canShare',
  'text-wrap',
  'paint-order',
  'accent-color',
  'forced-color-adjust',
  '-webkit-tap-highlight-color',
];
/** Safari knows these only with `-webkit-` before them, so the styles must have both names. */
const PREFIXED = ['user-select', 'hyphens'];
/** The page or a library has functions of its own with these names. */
const OWN = ['address', 'take', 'dispose', 'handle', 'turn'];

function isOld({ __compat }) {
  const since = (entries) =>
    [entries].flat().find((it) => !it.flags && !it.prefix && !it.version_removed)?.version_added;
  const isBy = (version, oldest) =>
    version && Number.parseFloat(version.replace('≤', '')) <= Number(oldest);
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    isBy(since(__compat.support[browser] ?? []), oldest),
  );
}

/** The names below `tree` that no old feature has. */
function newNames(tree, depth) {
  const old = new Set();
  const young = new Set();
  const visit = (node, level) => {
    for (const [name, child] of Object.entries(node).filter(([name]) => name !== '__compat')) {
      if (child.__compat) (isOld(child) ? old : young).add(name.replace(/_(static|event)$/, ''));
      if (level < depth) visit(child, level + 1);
    }
  };
  visit(tree, 1);
  return new Set(
    [...young].filter(
      (name) => !old.has(name) && ![...OPTIONAL, ...PREFIXED, ...OWN].includes(name),
    ),
  );
}

/** What has come to interfaces that the oldest browsers have. */
const scriptNames = newNames(
  Object.fromEntries(
    Object.entries({ ...api, ...javascript.builtins }).filter(([, it]) => isOld(it)),
  ),
  2,
);
const newInterfaces = newNames({ ...api, ...javascript.builtins }, 1);
const found = (text, pattern, names) =>
  [...text.matchAll(pattern)].map((it) => it[1]).filter((it) => names.has(it));

const count = (text, part) => text.split(part).length - 1;

const inScript = (text) => [
  ...found(text, /(?<!\.)\.(\w+)(?:\?\.)?\(/g, scriptNames),
  ...found(text, /\b([A-Z]\w+)[.(]/g, newInterfaces),
];
const inStyles = (text) => [
  ...found(text, /[{;]([a-z-]+):/g, newNames(css.properties, 1)),
  ...found(text, /([a-z-]+)\(/g, newNames(css.types, 3)),
  ...found(text, /:([a-z-]+)(?=[^;{}]*\{)/g, newNames(css.selectors, 1)),
  ...found(text, /@([a-z-]+)/g, newNames(css['at-rules'], 1)),
  ...(text.includes('&') ? ['nesting'] : []),
  ...PREFIXED.filter((name) => count(text, `-webkit-${name}:`) * 2 !== count(text, `${name}:`)),
];

const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser + version);

/**
 * What is too new in a file that is served as it is written.
 * @param {string} source
 * @param {'js' | 'css'} loader
 */
function inSource(source, loader) {
  // esbuild wrongly takes `\p{...}` for too new. All three browsers have had it since 2020.
  const supported = { 'regexp-unicode-property-escapes': true };
  const options = { loader, supported, minifyWhitespace: true };
  const { code } = transformSync(source, options);
  const compiled = transformSync(source, { ...options, target: TARGET }).code;
  if (loader === 'js') return [...inScript(code), ...(compiled === code ? [] : ['syntax'])];
  // For styles, esbuild also adds and removes prefixes. So it is only asked about nesting.
  const flat = transformSync(source, { ...options, supported: { nesting: false } }).code;
  return [...new Set([...inStyles(code), ...(flat === code ? [] : ['nesting'])])];
}

/** The names and the texts of a folder's files that end like this. */
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));

test('the check knows newer features', () => {
  expect(inScript('URL.canParse(a);b.checkVisibility();Object.groupBy(c);d.at(1)')).toEqual([
    'canParse',
    'checkVisibility',
    'groupBy',
  ]);
  expect(
    inStyles('a:popover-open{color:light-dark(red,blue);field-sizing:content}@scope{}'),
  ).toEqual(['field-sizing', 'light-dark', 'popover-open', 'scope']);
  expect(inSource('const letter = /[a--b]/v;', 'js')).toEqual(['syntax']);
  expect(inSource('a { @media print { color: red; } }', 'css')).toEqual(['nesting']);
  expect(inSource('a { user-select: all; }', 'css')).toEqual(['user-select']);
});

test('the served page uses nothing newer than the manual says', () => {
  const tooNew = ['js', 'css'].flatMap((loader) =>
    filesIn('crates/page/web', `.${loader}`).flatMap(({ name, text }) =>
      inSource(text, loader).map((feature) => `${name}: ${feature}`),
    ),
  );
  expect(tooNew).toEqual([]);
});

test('the site uses nothing newer than the manual says @site', () => {
  const inScripts = filesIn(SITE, '.js').flatMap(({ text }) => inScript(text));
  const inSheets = filesIn(SITE, '.css').flatMap(({ text }) => inStyles(text));
  expect([...new Set([...inScripts, ...inSheets])]).toEqual([]);
});

test('the manual and the page name the oldest browsers', () => {
  for (const file of ['docs/site.md', 'docs/spielen.md', 'crates/page/web/js/support.js'])
    for (const [browser, version] of Object.entries(OLDEST))
      expect(readFileSync(file, 'utf8')).toMatch(
        new RegExp(`${browser}( or Edge)? ${version}`, 'i'),
      );
});
