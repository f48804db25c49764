import { PHONE } from './support/browser.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, keyboard, mouse, mouseDrags, taps } from './support/hands.js';
import { hurry, inPhase, openGame, playToEnd, stored } from './support/play.js';

test.beforeEach(({ context }) => hurry(context));

/** Begins on the first screen. */
async function playRounds(page, hands, rounds) {
  await page.addInitScript((rounds) => {
    if (rounds !== 8)
      localStorage['feldzug.preferences.v1'] = JSON.stringify({ speed: 'fast', rounds });
  }, rounds);
  await page.goto('./');
  await hands.press(action(page, 'play'));
  const made = await playToEnd(page, hands);
  const game = await stored(page);
  expect(made).toHaveLength(rounds);
  expect(game.turns.filter((turn) => /@[b-e]/.test(turn))).toEqual(made);
  await expect(page.locator('.verdict')).toContainText(
    new RegExp(`${game.board.points.left}\\D+${game.board.points.right}`),
  );
  await expect(page.locator('.chart-round')).toHaveCount(rounds);
  await expectUsable(page);
}

async function rematch(page, button = 'main') {
  const address = page.url();
  await action(page, button).click();
  await expect(page).not.toHaveURL(address);
  await inPhase(page, 'editing');
  return stored(page);
}

test('eight rounds by mouse, and a rematch on the other side @both', async ({ page }) => {
  await playRounds(page, mouse(page), 8);
  await action(page, 'menu').click();
  expect((await rematch(page, 'rematch')).seats).toEqual(['right']);
});

test('a game by keyboard alone', ({ page }) => playRounds(page, keyboard(page), 3));

test.describe('on a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE', colorScheme: 'dark' });

  test('a game by touch', async ({ page }) => {
    await playRounds(page, taps(page), 3);
    await expect(action(page, 'main')).toHaveText('Revanche');
  });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a game on the right by dragging, with every campaign watched', async ({ page }) => {
    await openGame(page, { side: 'right', rows: 3, rounds: 3 });
    const made = await playToEnd(page, mouseDrags(page), { watch: true });
    expect((await stored(page)).turns.filter((turn) => /@[f-i]/.test(turn))).toEqual(made);
  });
});

test('two players at one screen in hidden order', async ({ page }) => {
  await openGame(page, { opponent: 'local', order: 'hidden', rows: 6, rounds: 2 });
  const made = await playToEnd(page);
  expect(made).toHaveLength(4);
  expect((await stored(page)).turns).toEqual(made);
});

test('the rematch of the Original rules keeps the sides @both', async ({ page }) => {
  await page.goto('./');
  await action(page, 'original').click();
  await action(page, 'resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await inPhase(page, 'over');
  expect(await rematch(page)).toMatchObject({
    seats: ['left'],
    board: { order: 'left-first', rounds: 8 },
  });
});
