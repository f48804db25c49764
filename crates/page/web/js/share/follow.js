// Opens a link that was pasted, whichever Feldzug it was made for.
import { backend, Refused } from '../backend.js';

const LINK = /(?:#|%23)((?:\/|%2f)(?:g|analysis|puzzles|workshop)\b[^\s[\]<>]*)/i;

/** Also if that is where the page is. @param {string} address */
export function goTo(address) {
  if (location.hash === address) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = address;
}

/** False if the text holds no such link. @param {string} text */
export function followLink(text) {
  const route = LINK.exec(text)?.[1];
  if (route) goTo(`#${route}`);
  return Boolean(route);
}

/**
 * Whether a text's point is a link that an import would not open as it is meant: a game by post, a puzzle or a position.
 * @param {string} text
 */
export async function leadsElsewhere(text) {
  if (!LINK.test(text)) return false;
  return backend.openLink(text).then(
    ({ post, history }) => Boolean(post) || history.every(({ turns }) => turns.length === 0),
    (error) => error instanceof Refused && error.refusal.cause === 'empty',
  );
}
