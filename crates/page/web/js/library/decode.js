/** The text of a file as an editor may have saved it: UTF-8, UTF-16 with its mark, or Windows-1252. @param {Uint8Array} bytes */
export function decode(bytes) {
  const marked = { 65534: 'utf-16le', 65279: 'utf-16be' }[(bytes[0] ?? 0) * 256 + (bytes[1] ?? 0)];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
