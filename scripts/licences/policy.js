// Which licences we may ship.
import satisfies from 'spdx-satisfies';

/** @import { Component } from './notices.js' */

/**
 * These ask for no more than a notice. MPL-2.0 also asks that we say where the source of the
 * unchanged library is, which the notices do.
 */
const ALLOWED = [
  'Apache-2.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'ISC',
  'MIT',
  'MPL-2.0',
  'Unicode-3.0',
  'Zlib',
  'blessing',
];

/** @type {(expression: string, licences: string[]) => boolean} */
function isMetBy(expression, licences) {
  try {
    return satisfies(expression, licences);
  } catch {
    // What is no SPDX expression grants nothing that we can check.
    return false;
  }
}

/**
 * Whether there is no way around the Apache licence, whose text is by far the longest.
 * @param {string} expression
 */
export function needsApache(expression) {
  const others = ALLOWED.filter((licence) => licence !== 'Apache-2.0');
  return !isMetBy(expression, others);
}

/**
 * Throws if we may not ship one of these.
 * @param {Component[]} components
 */
export function checkLicences(components) {
  const refused = components
    .filter(({ licence }) => !isMetBy(licence, ALLOWED))
    .map(({ name, licence }) => `${name} (${licence || 'no licence'})`);
  if (refused.length > 0) {
    throw new Error(`We may not ship ${refused.join(', ')}. See scripts/licences/policy.js.`);
  }
}
