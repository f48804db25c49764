import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { openGame, playTurn } from './support/play.js';
import { installed, SINGLE_FILE } from './support/site.js';

async function openLicences(page, rules = 'How to play') {
  await page.getByRole('button', { name: rules }).click();
  await action(page, 'licences').press('Enter');
  const notices = page.locator('.licences pre');
  await expect(notices).toContainText('The Feldzug developers');
  return notices;
}

test('the page fetches its licences only when they are opened @both', async ({ page }, info) => {
  const requests = [];
  page.on('request', (request) => request.url().endsWith('.txt') && requests.push(request));
  await openGame(page, { opponent: 'local' });
  await playTurn(page, 'W@e1');
  expect(requests).toHaveLength(0);
  const notices = await openLicences(page);
  await expect(notices).toContainText(info.project.name === 'site' ? 'workbox-core' : 'SQLite');
  expect(requests).toHaveLength(1);
});

test('the site shows its licences offline @site', async ({ page, host }) => {
  await page.goto('./');
  await installed(page);
  host.remove();
  await page.reload();
  await openLicences(page);
});

test.describe('on a German phone', () => {
  test.use({ viewport: { width: 360, height: 560 }, locale: 'de-DE' });

  test('the single file holds its licences @site', async ({ page }) => {
    await page.goto(SINGLE_FILE);
    const notices = await openLicences(page, 'So wird gespielt');
    await expect(notices).toContainText('Jake Archibald <');
    await expect(notices).toContainText('Copyright © 1991');
    const dialog = page.getByRole('dialog', { name: 'Lizenzen' });
    expect(await dialog.evaluate((el) => el.scrollWidth - el.clientWidth)).toBe(0);
    await expectUsable(page);
  });
});
