// Keeps the screen on. Browsers allow that only over HTTPS or on the server's own machine.

/**
 * Asks again whenever the page comes back into sight, as the browser then has let go.
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether the browser has agreed.
 */
export function keepAwake(signal) {
  async function request() {
    if (document.hidden) return false;
    const lock = await navigator.wakeLock?.request('screen').catch(() => null);
    if (!lock) return false;
    if (signal.aborted) lock.release();
    else signal.addEventListener('abort', () => lock.release());
    return true;
  }
  document.addEventListener('visibilitychange', request, { signal });
  return request();
}
