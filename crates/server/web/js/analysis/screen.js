import { problemScreen } from '../shell/problem.js';
import { loadLine } from '../teaching.js';
import { Refused } from '../transport.js';
import { errorText } from '../words.js';
import { readAddress } from './address.js';
import { showStudy } from './study.js';

/**
 * Opens as much of an address as is valid, and tells what is wrong with the rest.
 * @type {(root: HTMLElement, address: string, signal: AbortSignal) => Promise<void>}
 */
async function open(root, address, signal) {
  const { position, turns, at } = readAddress(address);
  /** @type {import('./position-form.js').Fault | null} */
  let fault = null;
  const line = await loadLine(position, turns, signal).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    fault = { text: position, error };
    return loadLine(position, [], signal).catch(() => loadLine('startpos', [], signal));
  });
  showStudy(root, { line, at, fault }, signal);
}

/** @type {import('../routes.js').Screen} */
export function analysisScreen(root, { params: [address = ''], signal }) {
  open(root, address, signal).catch((error) => signal.aborted || problemScreen(root, errorText(error)));
}
