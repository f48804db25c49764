// The two parts of the code, as they are shipped.

/**
 * Read as bytes, it works whatever type the web space gives it.
 * @param {string} url
 */
async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {number} index */
function embedded(index) {
  const text = document.querySelectorAll('[type="application/x-xz"]')[index]?.textContent ?? '';
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/** @type {(Promise<Uint8Array> | undefined)[]} */
const parts = [];

/**
 * After a failure, the next call tries again.
 * @param {number} index
 */
export function packed(index) {
  const part =
    parts[index] ??
    (PART_URLS ? fetched(PART_URLS[index] ?? '') : Promise.resolve(embedded(index)));
  part.catch(() => (parts[index] = undefined));
  parts[index] = part;
  return part;
}

// The first part arrives while the page's script is still starting.
if (PART_URLS) packed(0);
