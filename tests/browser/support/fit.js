// What it means that a screen with a board fits its window.

/**
 * Runs in the page, and gives each fault. With `mayScroll`, things may lie below the window. With
 * `isTight`, the window is too small for long texts, which may then scroll in their boxes.
 */
export function misfits({ mayScroll, isTight }) {
  const faults = new Set();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (el) => el.checkVisibility({ visibilityProperty: true }) && !el.closest('.unseen, .side'),
    );
  const boxOf = (el) => el.getBoundingClientRect();
  const nameOf = (el) => el.getAttribute('class') ?? el.textContent;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  function keepApart(selector) {
    const all = shown(selector);
    for (const [index, el] of all.entries()) {
      for (const other of all.slice(index + 1)) {
        if (meet(boxOf(el), boxOf(other))) faults.add(`${nameOf(el)} meets ${nameOf(other)}`);
      }
    }
  }

  const page = document.documentElement;
  const mustStand = !mayScroll && !document.querySelector('.study');
  if (page.scrollWidth > innerWidth || (mustStand && page.scrollHeight > innerHeight))
    faults.add('the page scrolls');
  const parts = '.field, .scoreboard, .say, .exercise-head, .verdict, .remarks, .top-tools > *';
  for (const el of shown(`${parts}, .controls :is(.tool, .button), .brand`)) {
    const { top, bottom, left, right } = boxOf(el);
    const isOut = top < -0.5 || bottom > innerHeight + 0.5;
    const mayBeOut = mayScroll || (el.matches('.remarks') && innerWidth >= 1000);
    if (left < -0.5 || right > innerWidth + 0.5 || (isOut && !mayBeOut))
      faults.add(`${nameOf(el)} is out of view`);
  }
  keepApart(`${parts}, .controls :is(.tool, .button), .brand`);
  keepApart('.unit .art, .base');
  keepApart('.base span, .mark-place, .mark-convert, .mark-becomes, .mark-order, .points, .who b');

  for (const el of shown('.tool, .who small, .button, .choice, .chart-round b, .base span')) {
    if (el.scrollWidth > el.clientWidth + 1 && el.clientWidth > 0)
      faults.add(`"${el.textContent}" is cut`);
  }
  const texts = '.exercise-head, .prompt, .advice, .duels, .review .remarks';
  for (const el of isTight ? [] : shown(texts)) {
    const hidden = el.scrollHeight - el.clientHeight;
    if (hidden > 2) faults.add(`${nameOf(el)} hides ${hidden} px of its text`);
  }
  for (const el of shown('.game *')) {
    const hasText = [...el.childNodes].some((node) => node.nodeValue?.trim());
    if (hasText && Number.parseFloat(getComputedStyle(el).fontSize) < 11.99)
      faults.add(`"${el.textContent}" is too small`);
  }
  for (const el of shown('.cell')) {
    if (Math.min(boxOf(el).width, boxOf(el).height) < 24) faults.add('cells are too small');
  }
  return [...faults];
}

/** Runs in the page: the share of the window's height that the cells have. */
export function cellShare() {
  const cells = [...document.querySelectorAll('[data-cell^="e"]')];
  return cells.reduce((sum, el) => sum + el.getBoundingClientRect().height, 0) / innerHeight;
}
