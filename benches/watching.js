// How long round 8 takes to watch at the normal speed, and how smooth its campaign is on a slow
// phone. Run with `scripts/bench watching [CHECKOUT]`. Another checkout, whose site is built, is
// measured beside this one, in the same games.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../tests/browser/support/browser.js';
import { fixSeed } from '../tests/browser/support/fixtures.js';
import { action } from '../tests/browser/support/hands.js';
import { inPhase, makeSteps } from '../tests/browser/support/play.js';
import { Site } from '../tests/browser/support/site.js';

/** The player's turns against Classic: spread out, in two full rows, and in three rows. */
const GAMES = [
  'W@e1 F@e2 P@e3 W@e4 F@d1 P@d2 W@d3 F@d4',
  'W@e1 F@d1 P@c1 W@b1 F@e2 P@d2 W@c2 F@b2',
  'P@e1 P@e2 F@e3 W@d1 F@d2 W@d3 F@c1 W@c2',
];
const PHONE = { viewport: { width: 393, height: 660 }, deviceScaleFactor: 2 };
const SLOWDOWN = 4;
const FRAME_MS = 17;

/** Runs in the page: skips the playbacks of earlier rounds, and times those of the last. */
function timeLastRound() {
  const measured = { watchedMs: 0, frames: [] };
  const screen = () => ({ ...document.querySelector('[data-phase]')?.dataset });
  const isPlayback = ({ phase }) => phase === 'opponent' || phase === 'campaign';
  let last = {};
  const skip = () =>
    isPlayback(screen()) &&
    screen().round !== '8' &&
    document.querySelector('[data-action="main"]').click();
  new MutationObserver(() => {
    if (isPlayback(last) && last.round === '8') measured.watchedMs += performance.now() - last.time;
    last = { ...screen(), time: performance.now() };
    setTimeout(skip);
  }).observe(document, { subtree: true, attributeFilter: ['data-phase'] });
  let before = null;
  requestAnimationFrame(function onFrame(time) {
    const isMarching = last.phase === 'campaign' && last.round === '8';
    if (isMarching && before !== null) measured.frames.push(time - before);
    before = isMarching ? time : null;
    requestAnimationFrame(onFrame);
  });
  Object.assign(window, { measured });
}

async function watch(site, turns, rate) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(fixSeed);
  await page.addInitScript(timeLastRound);
  await page.goto(site.url);
  await action(page, 'play').click();
  for (const [index, turn] of turns.split(' ').entries()) {
    await page.locator(`[data-phase="editing"][data-round="${index + 1}"]`).waitFor();
    await makeSteps(page, turn);
    if (index === 7) {
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate });
    }
    await action(page, 'main').press('Enter');
  }
  // Waiting by a timer keeps the remote control from taking the page's time.
  await new Promise((resolve) => setTimeout(resolve, 6000));
  await inPhase(page, 'over');
  const measured = await page.evaluate('measured');
  await page.close();
  return measured;
}

const browser = await chromium.launch(launchOptions);
for (const root of ['.', ...process.argv.slice(2)]) {
  const site = await new Site().start();
  site.folder = join(root, 'target/site');
  const seconds = [];
  const frames = [];
  for (const turns of GAMES) {
    seconds.push(((await watch(site, turns, 1)).watchedMs / 1000).toFixed(1));
    frames.push(...(await watch(site, turns, SLOWDOWN)).frames);
  }
  const smooth = (100 * frames.filter((ms) => ms <= FRAME_MS).length) / frames.length;
  console.log(`${root}: round 8 takes ${seconds.join(', ')} s`);
  console.log(`${root}: ${smooth.toFixed(1)} % of ${frames.length} frames within ${FRAME_MS} ms`);
  site.remove();
}
await browser.close();
