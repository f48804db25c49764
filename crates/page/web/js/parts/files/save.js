// Hands files to the browser. Every download of the page goes through here.

import { h } from '../../base/dom.js';

const DOWNLOAD_MS = 60_000;

/** On a page that is not secure, Chrome holds back our files with any other ending. */
const ALWAYS_DELIVERED = /\.(txt|csv|png)$/;

/**
 * A name under which the file arrives. Whatever reads a file goes by its content.
 * @param {string} name
 */
export const deliveredName = (name) =>
  isSecureContext || ALWAYS_DELIVERED.test(name) ? name : `${name}.txt`;

/** @type {(name: string, attributes: Record<string, string>, label: string) => HTMLAnchorElement} */
export const saveLink = (name, attributes, label) =>
  h('a.button', { ...attributes, download: deliveredName(name) }, label);

/** @type {(parts: BlobPart[], name: string) => void} */
export function save(parts, name) {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  h('a', { href, download: deliveredName(`feldzug-${name}`) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
