// How long the first screen takes with 10,000 facts of progress, beside 100. Run with
// `scripts/bench progress`.
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { Server } from '../tests/browser/support/server.js';
import { Site } from '../tests/browser/support/site.js';
import { median, report } from './report.js';

const SIZES = [100, 10_000];
const TIMES = 21;
const POSITION = '...W:..PP/....:..../....:..../....:.... 2/4 l 0:1 -:1 alternating';

/**
 * So many facts, as the old keys hold them: a tenth is an unbroken streak, a tenth is exercises
 * and their solutions, and the rest is numbered puzzles and entries in equal parts.
 * @param {number} size
 */
function oldKeys(size) {
  const some = (share, field) =>
    Array.from({ length: Math.round(size * share) }, (_, index) => field(index));
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  const exercise = { position: POSITION, turn: 'W@d1', against: null, day: daysAgo(3) };
  const keys = {
    puzzles: [
      ...some(0.1, (index) => [`daily.${daysAgo(index + 1)}`, 'solved']),
      ...some(0.4, (index) => [`easy.${index + 1}`, 'solved']),
    ],
    learning: [
      ...some(0.07, (index) => [`exercise.e${index}`, exercise]),
      ...some(0.03, (index) => [`solved.e${index}`, true]),
    ],
    challenges: some(0.4, (index) => [
      `entry.${String(index).padStart(90, '2')}`,
      `c${index % 40}`,
    ]),
  };
  const asStored = ([name, fields]) => [
    `feldzug.${name}.v1`,
    JSON.stringify(Object.fromEntries(fields)),
  ];
  return Object.fromEntries(Object.entries(keys).map(asStored));
}

/** Runs in the page: notes when the streak shows, which is the last thing that waits for facts. */
function timeStreak() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.streak')) return;
    window.streakAt = performance.now();
    observer.disconnect();
  });
  observer.observe(document, { subtree: true, childList: true });
}

async function visit(page, url) {
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  return (await page.waitForFunction(() => window.streakAt, null, { polling: 300 })).jsonValue();
}

const browser = await chromium.launch(launchOptions);
for (const Host of [Site, Server]) {
  const host = await new Host().start();
  const pages = [];
  for (const size of SIZES) {
    const page = await browser.newPage({ timezoneId: 'UTC' });
    await page.addInitScript(timeStreak);
    await page.goto(host.url);
    await page.evaluate((keys) => void Object.assign(localStorage, keys), oldKeys(size));
    await visit(page, host.url);
    pages.push({ size, page, times: [] });
  }
  for (let run = 0; run < TIMES; run++) {
    for (const { page, times } of pages) times.push(await visit(page, host.url));
  }
  for (const { size, times } of pages)
    report(`${Host.name}: the first screen with ${size} facts`, times);
  const [few, many] = pages.map(({ times }) => median(times));
  console.log(`${Host.name}: ${(many / few).toFixed(2)} times as long`);
  for (const { page } of pages) await page.close();
  await host.remove();
}
await browser.close();
