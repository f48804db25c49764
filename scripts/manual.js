// Makes the page's copy of the rules from the manual. scripts/generate writes it, and a test fails
// if it is stale.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** @typedef {import('../crates/page/web/js/parts/designer/frame.js').Part} Part */

export const TARGET = new URL('../crates/page/web/js/parts/designer/manual.js', import.meta.url);
const SOURCES = { en: 'rules.md', de: 'regeln.md' };

/** @type {(tag: string, cells: import('marked').Tokens.TableCell[]) => Part} */
const row = (tag, cells) => [
  'tr',
  ...cells.map((cell) => [cell.text ? tag : 'td', ...parts(cell.tokens)]),
];

/** @type {(tokens?: import('marked').Token[]) => Part[]} */
function parts(tokens = []) {
  return tokens.flatMap((/** @type {any} */ token) => {
    /** @type {Record<string, () => Part[]>} */
    const kinds = {
      space: () => [],
      text: () =>
        token.tokens
          ? parts(token.tokens)
          : [token.raw.replaceAll('\n', ' ').replaceAll('&shy;', '\u00ad')],
      heading: () => [[`h${token.depth}`, ...parts(token.tokens)]],
      paragraph: () => [['p', ...parts(token.tokens)]],
      strong: () => [['b', ...parts(token.tokens)]],
      em: () => [['i', ...parts(token.tokens)]],
      codespan: () => [['code', token.text]],
      // The one block of code draws the board, and the page has a real one.
      code: () => [['board']],
      list: () => [
        ['ul', ...token.items.map((/** @type {any} */ item) => ['li', ...parts(item.tokens)])],
      ],
      table: () => [
        [
          'table',
          ['thead', row('th', token.header)],
          ['tbody', ...token.rows.map((/** @type {any} */ cells) => row('td', cells))],
        ],
      ],
    };
    const convert = kinds[token.type];
    if (!convert) throw new Error(`the page cannot show a ${token.type}: ${token.raw}`);
    return convert();
  });
}

/** The title and the link to the other language are left out. The last section is the guide. */
export function manualModule() {
  const languages = Object.entries(SOURCES).map(([language, name]) => {
    const text = readFileSync(new URL(`../docs/${name}`, import.meta.url), 'utf8');
    const all = parts(marked.lexer(text.split('\n\n').slice(2).join('\n\n')));
    const last = all.findLastIndex((part) => part[0] === 'h2');
    return [language, { rules: all.slice(0, last), guide: all.slice(last) }];
  });
  return `// Generated from docs/rules.md and docs/regeln.md by scripts/generate. Do not edit.

/** @type {Record<'en' | 'de', Record<'rules' | 'guide', import('./frame.js').Part[]>>} */
export const MANUAL = ${JSON.stringify(Object.fromEntries(languages))};
`;
}
