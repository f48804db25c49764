// What a screen is, and how a screen changes the page's address.

/**
 * Draws into `root`, and stops whatever it started when `signal` aborts.
 * @typedef {(
 *   root: HTMLElement,
 *   context: {params: string[]; signal: AbortSignal},
 * ) => void | Promise<void>} Screen
 */

/** WebKit throws on the 101st change of the address in 10 s. A repeating arrow key makes more. */
const PAUSE_MS = 150;

/**
 * Opens an address. If the page is there already, its screen is drawn anew.
 * @param {string} address
 */
export function goTo(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = address;
}

/**
 * Opens a game in place of the present address, so that no link's secret stays in the history.
 * @param {string} id
 */
export const enterGame = (id) => location.replace(`#/game/${id}`);

/**
 * Gives a function that replaces the address without opening a screen. Of calls in quick
 * succession, the first takes effect at once and the last after a pause.
 * @param {AbortSignal} signal
 */
export function addressWriter(signal) {
  let wanted = location.hash;
  let shown = location.hash;
  let timer = 0;
  function write() {
    timer = 0;
    // An address that the player has gone to in the meantime stays.
    if (signal.aborted || wanted === shown || location.hash !== shown) return;
    history.replaceState(null, '', wanted);
    wanted = location.hash;
    shown = location.hash;
    timer = window.setTimeout(write, PAUSE_MS);
  }
  /** @param {string} address */
  return (address) => {
    wanted = address;
    if (!timer) write();
  };
}
