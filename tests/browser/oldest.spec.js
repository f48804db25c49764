// The built site against MDN's tables of what the oldest browsers have. Features are known by their
// names alone.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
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
/** Lightning CSS adds their older names. */
const PREFIXED = ['user-select', 'hyphens'];
/** The page or a library has functions of its own with these names. */
const OWN = ['take', 'dispose', 'handle'];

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
  const [old, young] = [new Set(), new Set()];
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

const inScript = (text) => [
  ...found(text, /\.(\w+)(?:\?\.)?\(/g, scriptNames),
  ...found(text, /\b([A-Z]\w+)[.(]/g, newInterfaces),
];
const inStyles = (text) => [
  ...found(text, /[{;]([a-z-]+):/g, newNames(css.properties, 1)),
  ...found(text, /([a-z-]+)\(/g, newNames(css.types, 3)),
  ...found(text, /:([a-z-]+)(?=[^;{}]*\{)/g, newNames(css.selectors, 1)),
  ...found(text, /@([a-z-]+)/g, newNames(css['at-rules'], 1)),
  ...(text.includes('&') ? ['nesting'] : []),
];

test('the check knows newer features @site', () => {
  expect(inScript('URL.canParse(a);b.checkVisibility();Object.groupBy(c);d.at(1)')).toEqual([
    'canParse',
    'checkVisibility',
    'groupBy',
  ]);
  expect(
    inStyles('a:popover-open{color:light-dark(red,blue);field-sizing:content}@scope{}'),
  ).toEqual(['field-sizing', 'light-dark', 'popover-open', 'scope']);
});

test('the site uses nothing newer than the manual says @site', () => {
  const read = (ending) =>
    readdirSync(SITE)
      .filter((name) => name.endsWith(ending))
      .map((name) => readFileSync(join(SITE, name), 'utf8'))
      .join('\n');
  expect([...new Set([...inScript(read('.js')), ...inStyles(read('.css'))])]).toEqual([]);
  for (const file of ['docs/site.md', 'docs/spielen.md', 'crates/page/web/js/support.js'])
    for (const [browser, version] of Object.entries(OLDEST))
      expect(readFileSync(file, 'utf8')).toMatch(
        new RegExp(`${browser}( or Edge)? ${version}`, 'i'),
      );
});
