// Facts in IndexedDB. They are stored in pages, because reading many small rows is slow.

/** @import { FactRow, FactSelection } from './protocol.js' */

/**
 * What is used of the object store `facts`.
 * @typedef {object} Store
 * @property {(range: IDBKeyRange | null) => Promise<Page[]>} getAll
 * @property {(range: IDBKeyRange, direction: 'prev') => Promise<{value: Page} | null>} openCursor
 */

/**
 * Some facts of one topic. This is a stored form, and its key is the topic and the number.
 * @typedef {{topic: string, number: number, texts: string[]}} Page
 */

const FACTS_PER_PAGE = 100;

/** @param {string} topic */
const pagesOf = (topic) => IDBKeyRange.bound([topic, -Infinity], [topic, Infinity]);

/**
 * A damaged page counts as one text that cannot be read.
 * @param {Page} page
 */
const textsOf = ({ texts }) => (Array.isArray(texts) ? texts.map(String) : [String(texts)]);

/** @type {(store: Store, selection: FactSelection) => Promise<string[]>} */
export async function readFacts(store, selection) {
  const ranges = selection.by === 'topics' ? selection.topics.map(pagesOf) : [null];
  const pages = await Promise.all(ranges.map((range) => store.getAll(range)));
  return pages.flat().flatMap(textsOf);
}

/**
 * The pages to put into the store so that it has these facts too.
 * @type {(store: Store, facts: FactRow[]) => Promise<Page[]>}
 */
export async function pagesWith(store, facts) {
  /** @type {Map<string, Page>} The last page of each topic. */
  const last = new Map();
  /** @type {Set<Page>} */
  const changed = new Set();
  for (const { topic, text } of facts) {
    /** @type {Page | undefined} */
    let page = last.get(topic) ?? (await store.openCursor(pagesOf(topic), 'prev'))?.value;
    if (!Array.isArray(page?.texts) || page.texts.length >= FACTS_PER_PAGE) {
      page = { topic, number: page ? page.number + 1 : 0, texts: [] };
    }
    page.texts.push(text);
    last.set(topic, page);
    changed.add(page);
  }
  return [...changed];
}
