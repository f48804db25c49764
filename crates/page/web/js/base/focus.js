// Keeps the focus from being lost when the control that has it is closed, hidden or removed.

/** @type {(el: Element) => boolean} */
const isShown = (el) => el.getClientRects().length > 0;

/** Goes to the open dialog, or else to the main button, or else to the screen. */
function focusWhatIsLeft() {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const heirs = dialog
    ? [dialog.querySelector('button')]
    : [document.querySelector('[data-action="main"]'), document.querySelector('main')];
  const heir = heirs.find((el) => el && isShown(el));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

export function keepFocus() {
  let last = document.activeElement;
  let isDue = false;

  function check() {
    isDue = false;
    const hasMovedOn = document.activeElement !== last && document.activeElement !== document.body;
    if (last && !hasMovedOn && !isShown(last)) focusWhatIsLeft();
  }

  addEventListener('focusin', () => {
    last = document.activeElement;
  });
  new MutationObserver(() => {
    if (!isDue) requestAnimationFrame(check);
    isDue = true;
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'open', 'data-phase', 'data-mode'],
  });
}
