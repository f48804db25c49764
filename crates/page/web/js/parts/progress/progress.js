// The screens' way to a player's progress. `play` says what it means, and the host stores it. This
// module only keeps the writes in order, and tries again those that fail.
import { ask, isRefusal } from '../../base/backend.js';
import { MOST_FACTS } from '../../base/catalogue.js';
import { language, t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { hideNotice, showError, showOffer } from '../shell/notices.js';
import { convertOldKeys, hasOldKeys, removeOldKeys } from './old-keys.js';

/** @import { Manner } from '../../base/backend.js' */
/** @import { Requests } from '../../base/types.js' */

const RETRY_MS = 3000;
/** After these refusals the same write may well succeed. */
const PASSING = ['storage', 'storage_failed', 'rate_limited', 'busy', 'no_worker'];

/**
 * The writes that are not stored yet, the oldest first.
 * @type {{send: () => Promise<void>, giveUp: () => void}[]}
 */
const waiting = [];
/** Ends when every waiting write has been tried. */
let lastTry = Promise.resolve();
let retryTimer = 0;
let isConversionWaiting = false;
let hasToldLimit = false;

/** @param {unknown} error */
function tellRefusal(error) {
  if (!isRefusal(error, 'too_many_facts')) return showError(error);
  if (hasToldLimit) return;
  hasToldLimit = true;
  showOffer('too-many-facts', t('progress.limit', { most: MOST_FACTS.toLocaleString(language()) }));
}

async function sendWaiting() {
  clearTimeout(retryTimer);
  for (let write = waiting[0]; write; write = waiting[0]) {
    try {
      await write.send();
    } catch (error) {
      if (isRefusal(error, ...PASSING)) {
        if (!retryTimer) showOffer('unnoted', `${t('progress.unsaved')} ${errorText(error)}`);
        retryTimer = window.setTimeout(trySending, RETRY_MS);
        return;
      }
      tellRefusal(error);
      write.giveUp();
    }
    waiting.shift();
  }
  retryTimer = 0;
  hideNotice('unnoted');
}

function trySending() {
  lastTry = lastTry.then(sendWaiting);
}

/**
 * Resolves with the answer once the write is stored, however long that takes. Resolves with
 * `undefined` if it is refused for good. The player has been told of that already.
 * @type {<T>(work: () => Promise<T>) => Promise<T | undefined>}
 */
function write(work) {
  return new Promise((resolve) => {
    waiting.push({ send: () => work().then(resolve), giveUp: () => resolve(undefined) });
    trySending();
  });
}

function convertSoon() {
  if (isConversionWaiting || hasToldLimit || !hasOldKeys()) return;
  isConversionWaiting = true;
  write(convertOldKeys).then(() => {
    isConversionWaiting = false;
  });
}

/**
 * Any request whose answer rests on the player's progress. It sees what this tab has noted before.
 * @template {keyof Requests} Kind
 * @param {Kind} kind
 * @param {Requests[Kind]['fields']} fields
 * @param {Manner} manner
 */
export async function askProgress(kind, fields, manner = {}) {
  convertSoon();
  await lastTry;
  return ask(kind, fields, { patient: true, ...manner });
}

/**
 * A request that adds to the player's progress. See `write` for when it resolves; nothing that the
 * player does next should wait for it.
 * @template {keyof Requests} Kind
 * @param {Kind} kind
 * @param {Requests[Kind]['fields']} fields
 */
export function noteProgress(kind, fields) {
  convertSoon();
  // A pasted thread can be larger than a request that outlasts the page may be.
  return write(() => ask(kind, fields, { keepalive: kind !== 'addEntries' }));
}

export async function eraseProgress() {
  await lastTry;
  await ask('eraseFacts', {}, { patient: true });
  for (const dropped of waiting.splice(0)) dropped.giveUp();
  removeOldKeys();
  hasToldLimit = false;
  hideNotice('too-many-facts');
  trySending();
}
