// The steps of a turn that is not confirmed yet. They outlast a replay, a change of language and a reload of the tab.

const KEY = 'feldzug.unconfirmed.v1';

/** @returns {{turn?: unknown, steps?: unknown} | null} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

let kept = stored();

/**
 * @param {string} turn Tells this turn from every other.
 * @returns {string[]} Not known to be legal.
 */
export function unconfirmedSteps(turn) {
  const steps = kept?.turn === turn && kept.steps;
  return Array.isArray(steps) && steps.every((step) => typeof step === 'string') ? steps : [];
}

/** @type {(turn: string, steps: string[]) => void} */
export function keepUnconfirmed(turn, steps) {
  kept = { turn, steps };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // Without storage, they last until the page is closed.
  }
}
