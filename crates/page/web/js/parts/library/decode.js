import { Refused } from '../../base/backend.js';

/**
 * The encoding that a file's first bytes name, if it is not UTF-8.
 * @param {ArrayBuffer} bytes
 */
export const markedEncoding = (bytes) =>
  ({ '255,254': 'utf-16le', '254,255': 'utf-16be' })[new Uint8Array(bytes.slice(0, 2)).join()];

/**
 * The text of a file as an editor may have saved it: UTF-8, UTF-16 with its mark, or Windows-1252.
 * @param {Blob} file
 */
export async function decode(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused({ error: 'unreadable', message: 'file' });
  });
  const marked = markedEncoding(bytes);
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
