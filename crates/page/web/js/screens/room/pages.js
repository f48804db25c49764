// Makes a list fit its box on a projector. The letters are as large as they can be; if the smallest
// do not suffice, the list is shown in pages that turn by themselves.

const SMALLEST_PX = 16;
/** On a large picture the smallest letters are this share of its height. */
const SMALLEST_SHARE = 1 / 48;
const SCALES = [2, 1.75, 1.5, 1.3, 1.15, 1];
const PAGE_MS = 8000;

/** @type {(list: HTMLElement, items: HTMLElement[]) => number} */
function countInSight(list, items) {
  const box = list.getBoundingClientRect();
  return items.filter((item) => {
    const { right, bottom } = item.getBoundingClientRect();
    return right <= box.right + 1 && bottom <= box.bottom + 1;
  }).length;
}

/**
 * A few very long names may end in dots, but larger letters must not do that to more.
 * @param {HTMLElement} list
 */
function cutsManyNames(list) {
  const names = [...list.querySelectorAll('bdi')];
  return names.filter((name) => name.scrollWidth > name.clientWidth).length > names.length / 4;
}

/**
 * Call it again to turn the page when that is due. The list's parent gets the page's number as
 * `data-page`.
 * @param {HTMLElement} list
 */
export function fitList(list) {
  const items = [...list.querySelectorAll('li')];
  for (const item of items) item.hidden = false;
  const smallest = Math.max(SMALLEST_PX, innerHeight * SMALLEST_SHARE);
  let inSight = 0;
  for (const scale of SCALES) {
    list.style.fontSize = `${scale * smallest}px`;
    inSight = countInSight(list, items);
    if (inSight === items.length && !cutsManyNames(list)) break;
  }
  const pages = Math.max(1, Math.ceil(items.length / Math.max(1, inSight)));
  const perPage = Math.ceil(items.length / pages);
  const page = Math.floor(Date.now() / PAGE_MS) % pages;
  for (const [index, item] of items.entries()) item.hidden = Math.floor(index / perPage) !== page;
  list.parentElement?.setAttribute('data-page', pages > 1 ? `${page + 1} / ${pages}` : '');
}
