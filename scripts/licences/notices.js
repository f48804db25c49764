// Writes licence notices, with each distinct text once.
import { checkLicences } from './policy.js';

/**
 * @typedef {object} Component
 * @property {string} name With its version, if it has one.
 * @property {string} licence An SPDX expression.
 * @property {string[]} texts
 * @property {string | null} [source] Where its source code is.
 * @property {string} [only] The systems that have it, unless all do.
 */

const RULE = '='.repeat(20);

/** Where the words begin that the MIT, ISC, BSD and Apache licences share between holders. */
const TERMS =
  /Permission is hereby granted|Permission to use|Redistribution and use|Apache License\s+Version/;
const TITLE = /^(# )?(The )?(MIT|ISC) Licen[cs]e( \(\w+\))?$/i;

/** @param {string} text */
const linesOf = (text) => text.split('\n').map((line) => line.trim());

/**
 * One line to a paragraph, so that the text fits any screen.
 * @param {string} text
 */
const reflowed = (text) =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, ' '))
    .join('\n\n');

/**
 * Parts the lines that name the holders from the terms. A text that has more than a few lines
 * before its terms stays whole.
 * @param {string} text
 */
function parted(text) {
  const start = Math.max(text.search(TERMS), 0);
  const holders = linesOf(text.slice(0, start)).filter((line) => line && !TITLE.test(line));
  if (holders.length > 6) return { holders: [], terms: reflowed(text) };
  return { holders, terms: reflowed(text.slice(start)) };
}

/** @param {Component} component */
const heading = ({ name, licence, only, source }) =>
  [`${name} (${licence})`, only && `only on ${only}`, source].filter(Boolean).join(', ');

/**
 * Throws if we may not ship one of the components.
 * @param {string} introduction
 * @param {Component[]} components
 */
export function notices(introduction, components) {
  checkLicences(components);
  /** @type {Map<string, {users: string[], terms: string}>} */
  const sections = new Map();
  for (const component of components) {
    for (const { holders, terms } of component.texts.map(parted)) {
      // Texts that differ only in spaces and punctuation are the same.
      const words = terms.replace(/\W/g, '');
      const section = sections.get(words) ?? { users: [], terms };
      section.users.push([heading(component), ...holders].join('\n  '));
      sections.set(words, section);
    }
  }
  const written = [...sections.values()].flatMap(({ users, terms }) => [
    RULE,
    users.join('\n'),
    terms,
  ]);
  return `${[introduction, ...written].join('\n\n')}\n`;
}
