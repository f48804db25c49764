// A tab that is open while the server is upgraded.
import { expect, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { inPhase, makeSteps, openGame, stored, unitOn } from './support/play.js';

const OLD = '0'.repeat(24);

/**
 * Gives the page an earlier version, which the server has until the returned function upgrades it.
 */
async function makeOld(page, { cached = false } = {}) {
  const index = await (await page.request.get('/')).text();
  const [, now] = index.match(/"v\/(\w+)\//);
  const oldIndex = (route) =>
    route.fulfill({ contentType: 'text/html', body: index.replaceAll(now, OLD) });
  await page.route('**/*', async (route) => {
    const [url, headers] = [route.request().url(), await route.request().allHeaders()];
    if (new URL(url).pathname === '/') return oldIndex(route);
    await route.fulfill({
      response: await route.fetch({
        url: url.replace(OLD, now),
        headers: { ...headers, 'feldzug-page': now },
      }),
    });
  });
  return async () => {
    if (cached) await page.route(/\/(ui|api)\/|healthz/, (route) => route.continue());
    else await page.unrouteAll({ behavior: 'wait' });
  };
}

const isOld = (page) =>
  page.evaluate((old) => document.querySelector('script').src.includes(old), OLD);

test('the next request reloads the page, and its steps are still there', async ({ page }) => {
  const upgrade = await makeOld(page);
  await openGame(page, { opponent: 'local' });
  await inPhase(page, 'editing');
  await makeSteps(page, 'W@e1,e1=P');
  await expect(action(page, 'main')).toHaveAttribute('aria-disabled', 'false');
  await upgrade();
  await Promise.all([page.waitForEvent('load'), action(page, 'main').click()]);
  await expect(unitOn(page, 'e1')).toHaveAttribute('data-element', 'P');
  expect(await isOld(page)).toBe(false);
  await action(page, 'main').click();
  await expect.poll(async () => (await stored(page)).turns).toEqual(['W@e1,e1=P']);
});

test('a screen whose code is not loaded yet comes whole from the new version', async ({ page }) => {
  const upgrade = await makeOld(page);
  await openGame(page, { opponent: 'local', rounds: 1 }, ['W@e1', 'F@f1']);
  await inPhase(page, 'campaign-ready');
  await upgrade();
  await page.goto(page.url().replace('game', 'review'));
  await expect(page.locator('.turn-list .grade')).toHaveCount(2);
  expect(await isOld(page)).toBe(false);
});

test('a cache that keeps the old page leads to a message, and not to endless reloads', async ({
  page,
}) => {
  await (await makeOld(page, { cached: true }))();
  await page.goto('./');
  await expect(page.locator('[data-notice="error"]')).toContainText('still has the old page');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
