// Opens a link that was pasted, whichever Feldzug it was made for.
import { ask } from '../backend.js';

/** Also if that is where the page is. @param {string} address */
export function goTo(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = address;
}

/** False unless the text is a link, a position or one game. @type {(text: string, signal: AbortSignal) => Promise<boolean>} */
export async function followText(text, signal) {
  const { address } = await ask('paste', { text, choices: [] }, { signal });
  if (address) goTo(address);
  return Boolean(address);
}
