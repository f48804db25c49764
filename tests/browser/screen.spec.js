import { PHONE } from './support/browser.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell, fingerDrag, recruit } from './support/hands.js';
import {
  hurry,
  inPhase,
  makeSteps,
  openGame,
  playToEnd,
  playTurn,
  stored,
} from './support/play.js';

test.beforeEach(({ context }) => hurry(context));

const SCREENS = {
  'a desktop': {},
  'a dark desktop at 200 % zoom': {
    viewport: { width: 640, height: 400 },
    deviceScaleFactor: 2,
    colorScheme: 'dark',
  },
  'a German phone': { ...PHONE, locale: 'de-DE' },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    test('can use the first screen and the game', async ({ page }) => {
      await page.goto('./');
      await expectUsable(page);
      await action(page, 'ladder').click();
      await page.locator('.settings > summary').click();
      await expectUsable(page);
      await openGame(page, { rows: 6 });
      await inPhase(page, 'editing');
      await recruit(page, 'W').click();
      await expectUsable(page);
      for (const coordinate of ['b1', 'e3', 'i6']) {
        await expect(cell(page, coordinate)).toHaveAccessibleName(new RegExp(`^${coordinate}`));
        const { width, height } = await cell(page, coordinate).boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(
          screen.viewport?.height === 400 ? 36 : 38,
        );
      }
    });
  });
}

test.describe('a finger', () => {
  test.use(PHONE);

  test('drags a unit without scrolling the page', async ({ page }) => {
    await openGame(page);
    await inPhase(page, 'editing');
    await fingerDrag(page, recruit(page, 'F'), cell(page, 'e4'));
    await expect(cell(page, 'e4')).toHaveAccessibleName(/Fire/);
    await fingerDrag(page, cell(page, 'e4'), cell(page, 'c1'));
    await expect(cell(page, 'c1')).toHaveAccessibleName(/Fire/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test('an illegal try says why, a conversion shows first, and steps can be undone', async ({
  page,
}) => {
  await openGame(page);
  await inPhase(page, 'editing');
  await recruit(page, 'W').click();
  await cell(page, 'g2').click();
  await expect(page.locator('.prompt[data-refused]')).toContainText('g2');
  await page.keyboard.press('Escape');
  await makeSteps(page, 'W@e2');
  await cell(page, 'e2').click();
  await expect(action(page, 'convert')).toHaveAccessibleName('Convert to Plant');
  await action(page, 'undo').click();
  await expect(cell(page, 'e2')).not.toHaveAccessibleName(/Water/);
  expect((await stored(page)).turns).toEqual([]);
});

test('the forecast follows the steps and can be switched off', async ({ page }) => {
  await openGame(page);
  await inPhase(page, 'editing');
  await makeSteps(page, 'W@e2');
  await expect(page.locator('[data-forecast]')).toContainText(/You \+1.*Classic has yet to play/);
  await action(page, 'menu').click();
  await page.getByRole('switch', { name: 'Forecast' }).click();
  await expect(page.locator('[data-forecast]')).not.toContainText('+1');
});

test('the panel shows how the classic opponent rated its answer', async ({ page }) => {
  await openGame(page);
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await page.getByText('How it thinks').click();
  // Plant against Water: one advantage, and one enemy unit in the row.
  await expect(page.locator('[data-panel="thoughts"]')).toContainText('105');
  await expectUsable(page);
});

test('the hand-over hides the first turn from the second player', async ({ page }) => {
  await openGame(page, { opponent: 'local', order: 'hidden' });
  await inPhase(page, 'hand-over');
  await action(page, 'main').click();
  await playTurn(page, 'W@e1');
  await inPhase(page, 'hand-over');
  await action(page, 'main').click();
  await inPhase(page, 'editing');
  await expect(cell(page, 'e1')).not.toHaveAccessibleName(/Water/);
});

test('the language can be switched, errors included, and is kept', async ({ page }) => {
  await page.goto('./#/game/none');
  await page.getByRole('button', { name: 'Deutsch' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('main')).toContainText(/Partie/);
});

test('a finished game links to its review from the list of games', async ({ page }) => {
  await openGame(page, { rounds: 1 });
  await playToEnd(page);
  await expect.poll(async () => (await stored(page)).seen).toBe(1);
  const { id } = await stored(page);
  await page.goto('./#/games');
  await expect(page.getByRole('link', { name: 'Review', exact: true })).toHaveAttribute(
    'href',
    `#/review/${id}`,
  );
  await expectUsable(page);
});

test('sound that the system has suspended is resumed', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      state = 'interrupted';
      resume = async () => document.body.setAttribute('data-resumed', '');
    };
  });
  await openGame(page);
  await playTurn(page, 'W@e1');
  await expect(page.locator('body')).toHaveAttribute('data-resumed');
});

test('a browser that is too old is told so, in both languages', async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto('./');
  await expect(page.locator('body > p')).toHaveText([/too old/, /zu alt/]);
  await expect(action(page, 'play')).toHaveCount(0);
});
