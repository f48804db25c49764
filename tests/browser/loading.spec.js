import { expect, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { inPhase, openGame } from './support/play.js';

const GAME_CODE = '**/js/screens/game/screen.js';
const LIGHT_PAPER = 'rgb(248, 240, 222)';
const DARK_PAPER = 'rgb(23, 21, 40)';

test('the first screen works without the code and the texts that come later', async ({ page }) => {
  await page.route(/js\/(screens\/game\/|base\/texts\/index)/, () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await expect(action(page, 'play')).toContainText('Classic');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(5);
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

test('the theme follows the device until the player picks one @both', async ({ page }) => {
  const expectPaper = (colour) =>
    expect(page.locator('body')).toHaveCSS('background-color', colour);
  await page.goto('./');
  await expect(action(page, 'play')).toBeVisible();
  await expectPaper(LIGHT_PAPER);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectPaper(DARK_PAPER);
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await expectPaper(LIGHT_PAPER);
});

test('a dark device gets a dark page before any script has run', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.route('**/js/main.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.locator('body')).toHaveCSS('background-color', DARK_PAPER);
});
