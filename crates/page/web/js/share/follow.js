// Opens a link that was pasted, whichever Feldzug it was made for.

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
