/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

/**
 * @param {string} name
 * @param {number[]} times
 */
export function report(name, times) {
  console.log(
    `${name}: median ${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)} ms (${times.length} times)`,
  );
}
