// How long a player watches in each round at the normal speed. Run with `scripts/bench watching`.
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { action } from '../tests/browser/support/hands.js';
import { playToEnd } from '../tests/browser/support/play.js';
import { Site } from '../tests/browser/support/site.js';

/**
 * Runs in the page: adds up, for each round, the time in which the opponent's turn or the campaign
 * is shown.
 */
function timePhases() {
  const watched = {};
  let last = null;
  new MutationObserver(() => {
    if (last?.phase === 'opponent' || last?.phase === 'campaign')
      watched[last.round] = (watched[last.round] ?? 0) + performance.now() - last.time;
    last = { ...document.querySelector('[data-phase]')?.dataset, time: performance.now() };
  }).observe(document, { subtree: true, attributeFilter: ['data-phase'] });
  Object.assign(window, { watched });
}

const browser = await chromium.launch(launchOptions);
const site = await new Site().start();
const page = await browser.newPage();
await page.addInitScript(timePhases);
await page.goto(site.url);
await action(page, 'play').click();
await playToEnd(page, undefined, { watch: true });
for (const [round, ms] of Object.entries(await page.evaluate('watched')))
  console.log(`round ${round}: ${(ms / 1000).toFixed(1)} s`);
await browser.close();
site.remove();
