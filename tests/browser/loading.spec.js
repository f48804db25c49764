import { expect, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { inPhase, openGame } from './support/play.js';

const GAME_CODE = '**/js/screens/game/screen.js';

test('the first screen works without the code and the texts that come later', async ({ page }) => {
  await page.route(/js\/(screens\/game\/|base\/texts\/index)/, () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await expect(action(page, 'play')).toContainText('8 rounds');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(2);
});

test('the rules open from the header', async ({ page }) => {
  await page.goto('./');
  await page.locator('.header button').first().click();
  await expect(page.getByRole('dialog').locator('.rules > li')).toHaveCount(6);
});

test('a screen that cannot be loaded says so', async ({ page }) => {
  await page.route(GAME_CODE, (route) => route.abort());
  await openGame(page);
  await expect(page.getByRole('main')).toContainText('could not be loaded');
});

test('a screen opens by itself if the server was gone while it loaded', async ({
  page,
  server,
}) => {
  await page.route(GAME_CODE, (route) => server.kill().then(() => route.abort()), { times: 1 });
  await openGame(page);
  await expect(page.getByText('not answering')).toBeVisible();
  await server.start(server.port);
  await inPhase(page, 'editing');
});
