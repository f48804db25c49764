// Forums shorten the text of a long link. The clipboard's HTML still has its whole address.

const OUR_ADDRESS = /(#|%23)(\/|%2F)/i;

/**
 * Puts the whole address from the `markup` in place of each link's text in the `plain` text.
 * @type {(plain: string, markup: string) => string}
 */
export function withWholeLinks(plain, markup) {
  let rest = plain;
  let whole = '';
  // A parsed document runs no script and loads nothing.
  const html = new DOMParser().parseFromString(markup, 'text/html');
  for (const link of html.querySelectorAll('a[href]')) {
    const address = link.getAttribute('href') ?? '';
    if (!OUR_ADDRESS.test(address)) continue;
    const shown = link.textContent?.trim() ?? '';
    const at = shown ? rest.indexOf(shown) : -1;
    if (at < 0) {
      whole += `\n${address}\n`;
    } else {
      whole += rest.slice(0, at) + (shown === address ? address : ` ${address} `);
      rest = rest.slice(at + shown.length);
    }
  }
  return whole + rest;
}

/** @param {DataTransfer | null} data What was pasted or dropped. */
export const pastedText = (data) =>
  withWholeLinks(data?.getData('text/plain') ?? '', data?.getData('text/html') ?? '');

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function pasteWholeLinks(field) {
  field.addEventListener('paste', (event) => {
    const data = /** @type {ClipboardEvent} */ (event).clipboardData;
    const text = pastedText(data);
    if (text === (data?.getData('text/plain') ?? '')) return;
    event.preventDefault();
    field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
}
