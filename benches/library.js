// Large libraries on both hosts: one import, a backup and a restore. Run with `scripts/bench
// library`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chooseFile, restored } from '../tests/browser/support/backup.js';
import { launchOptions } from '../tests/browser/support/browser.js';
import { action } from '../tests/browser/support/hands.js';
import { Server } from '../tests/browser/support/server.js';
import { Site } from '../tests/browser/support/site.js';
import { median, report } from './report.js';

/** @import { Page } from '@playwright/test' */

const [SIZES, TIMES] = [[2000, 20_000], 9];
const WHOLE_GAMES = readFileSync('tests/vectors/games.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ turns }) => turns.length >= 16);

/** @param {number} index */
function record(index) {
  const { start, turns } = WHOLE_GAMES[index % WHOLE_GAMES.length];
  return `[Event "${index}"]\n[Position "${start}"]\n\n${turns.join(' ')}\n`;
}

/**
 * Runs in the page: notes the longest time for which it was held, and how often progress was shown
 * to change.
 */
function watch() {
  const shares = new Set();
  let last = performance.now();
  Object.assign(window, { held: 0, shares });
  setInterval(() => {
    [window.held, last] = [Math.max(window.held, performance.now() - last), performance.now()];
    shares.add(document.querySelector('.notice progress')?.value);
  }, 4);
}

/** @type {(page: Page, name: string, work: () => Promise<unknown>) => Promise<void>} */
async function timed(page, name, work) {
  await page.evaluate(watch);
  const start = performance.now();
  await work();
  const [held, steps] = await page.evaluate('[held, shares.size]');
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `${name}: ${seconds} s in ${steps} steps of progress; the page was held for at most ${held.toFixed(0)} ms`,
  );
}

const browser = await chromium.launch(launchOptions);
for (const Host of [Site, Server]) {
  const host = await new Host().start();
  async function open() {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    await page.goto(`${host.url}#/games/files`);
    return page;
  }
  const [pages, times] = [[], SIZES.map(() => [])];
  for (const size of SIZES) {
    const page = await open();
    await chooseFile(page, Array.from({ length: size }, (_, index) => record(index)).join('\n'));
    await page.getByText(`${size} games imported.`).waitFor();
    pages.push(page);
  }
  for (let round = 0; round < TIMES; round++) {
    for (const [index, page] of pages.entries()) {
      await page.goto(`${host.url}#/games/files`);
      await page.locator('.stored li').first().waitFor();
      await page.evaluate(() => {
        addEventListener('change', () => (window.began = performance.now()), {
          capture: true,
          once: true,
        });
        window.took = new Promise((resolve) =>
          addEventListener('hashchange', () => resolve(performance.now() - window.began)),
        );
      });
      await chooseFile(page, record(100_000 + round));
      times[index].push(await page.evaluate('took'));
      await page.goto(`${host.url}#/designer`);
    }
  }
  for (const [index, size] of SIZES.entries())
    report(`${Host.name}: one import into ${size} games`, times[index]);
  console.log(
    `${Host.name}: the second takes ${(median(times[1]) / median(times[0])).toFixed(2)} times as long`,
  );

  const [full, fresh] = [pages[1], await open()];
  let path = '';
  await full.goto(`${host.url}#/games/files`);
  await full.locator('.stored li').first().waitFor();
  await timed(full, `${Host.name}: a backup`, async () => {
    const [download] = await Promise.all([
      full.waitForEvent('download'),
      action(full, 'backup').click(),
    ]);
    path = await download.path();
  });
  console.log(`its size: ${(readFileSync(path).length / 1e6).toFixed(1)} MB`);
  await timed(fresh, `${Host.name}: a restore`, async () => {
    await fresh.locator('[type="file"]').setInputFiles(path);
    await restored(fresh).waitFor();
    await fresh.locator('.stored li').first().waitFor();
  });
  console.log(await restored(fresh).innerText());
  for (const page of [...pages, fresh]) await page.close();
  await host.remove();
}
await browser.close();
