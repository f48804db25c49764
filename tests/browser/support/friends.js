// Several people, each with a browser of their own.

import { test as base, expect, watchFaults } from './fixtures.js';
import { action, option } from './hands.js';
import { hurry, inPhase, openGame } from './play.js';

export const test = base.extend({
  /** Opens a page in a browser that shares nothing with any other. */
  newcomer: async ({ browser, baseURL }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watchFaults(context, faults);
      await hurry(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** A link with no address is opened where it was made. */
export const shownLink = (place) =>
  place.locator('.link-field input, .sharing textarea').evaluate(({ value }) =>
    value
      .split('\n')
      .at(-1)
      .replace(/^feldzug\.html/, location.href.split('#')[0]),
  );

/** Opens a new game for a friend, and gives the invitation. */
export async function invite(page, settings = {}) {
  await openGame(page, { opponent: 'friend', name: 'Ada', ...settings });
  return shownLink(page);
}

export async function join(page, link, name = 'Ben') {
  await page.goto(link);
  await page.locator('[name="name"]').fill(name);
  await action(page, 'join').click();
  await expect(page.locator('.game')).toBeVisible();
}

/** Ada, on the left, is to play Ben. */
export async function seatTwo(newcomer, settings = {}, options = {}) {
  const [ada, ben] = [await newcomer(options), await newcomer(options)];
  await join(ben, await invite(ada, settings));
  await expect(ada.locator('.presence')).toHaveAttribute('data-presence', 'here');
  await inPhase(ada, 'editing');
  return { ada, ben };
}

/** Opens one of the dialogs under "Links and name". */
export async function openExtra(page, name) {
  const summary = page.locator('.friend-links summary');
  await summary.waitFor({ state: 'attached' });
  if (!(await summary.isVisible())) await action(page, 'menu').press('Enter');
  if (!(await action(page, name).isVisible())) await summary.click();
  await action(page, name).click();
  return page.getByRole('dialog');
}

export async function watchCampaign(page) {
  await inPhase(page, 'campaign-ready');
  await action(page, 'main').click();
}

export async function resign(page) {
  await (await option(page, 'resign')).click();
  await page.getByRole('dialog').locator('.primary').click();
}
