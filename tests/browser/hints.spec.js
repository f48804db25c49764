import { PHONE } from './support/browser.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell, keyboard } from './support/hands.js';
import {
  hurry,
  inPhase,
  makeSteps,
  openGame,
  playToEnd,
  playTurn,
  stored,
} from './support/play.js';
import { command } from './support/server.js';

test.beforeEach(({ context }) => hurry(context));

/** Left has the last word, and wins only by stopping Fire in the breached row 2. */
const THREAT = '....:..../....:FF../....:..../....:.... 8/8 l 0:0 -:2 alternating';
/** Left has the last word, and wins only by getting through the row that it has breached. */
const BREACH = '....:..../..WW:P.../....:..../....:.... 8/8 l 0:3 2:- alternating';
/** Left has the last word and a lead that no turn can lose. */
const WON = '....:..../....:..../....:..../....:.... 8/8 l 9:0 -:- alternating';

const hintText = (page) => page.locator('.hint-text');

async function reveal(page, stage, press = (target) => target.press('Enter')) {
  await press(action(page, 'hint'));
  await expect(hintText(page)).toHaveAttribute('data-stage', String(stage));
}

test('a hint gives the row, then a step, then a turn that wins, and the game is marked @both', async ({
  page,
}) => {
  await openGame(page, { position: BREACH, side: 'left' });
  await inPhase(page, 'editing');

  await reveal(page, 1);
  await expect(hintText(page)).toContainText(
    'With a good turn you win this round by 6 points. That wins the game. Look at row 2. As they stand now: 1 enemy unit gets through in row 2.',
  );
  await expect(page.locator('.lane').nth(1)).toHaveAttribute('data-matters');
  await expect(page.locator('.mark-advice')).toHaveCount(0);
  await reveal(page, 2);
  await expect(page.locator('.mark-advice')).toHaveCount(1);
  await expectUsable(page);
  await reveal(page, 3);
  const { turn } = command('think', BREACH, '--nodes', '25000', '--against', 'classic');
  const steps = turn.split(',');
  await expect(page.locator('.mark-advice')).toHaveCount(steps.length);
  await makeSteps(page, turn);
  await expect(hintText(page)).toContainText('It is good as it is');
  await action(page, 'main').click();
  await playToEnd(page);
  await expect(page.locator('.verdict')).toContainText(/You win!.*Played with help: 1 hint/);
  await action(page, 'review').click();
  await expect(page.locator('.review')).toContainText('Played with help: 1 hint');
  await expect(page.locator('.judgement')).toContainText('Best');
});

test('an open hint follows the steps, by keyboard', async ({ page }) => {
  const hands = keyboard(page);
  await openGame(page, { position: THREAT, side: 'left' });
  await inPhase(page, 'editing');
  await reveal(page, 1, hands.press);
  await makeSteps(page, 'P@e4,e4-d4,d4-e4', hands);
  await expect(hintText(page)).toContainText('undo them');
  await page.keyboard.press('h');
  await expect(hintText(page)).toHaveAttribute('data-stage', '2');
});

test('a hint ends with its turn, and two people get none', async ({ page }) => {
  await openGame(page);
  await inPhase(page, 'editing');
  await reveal(page, 1);
  await expect(hintText(page)).toContainText('you lose this round by at most 1 point');
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await expect(hintText(page)).toBeEmpty();
  await expect(page.locator('[data-matters], .mark-advice')).toHaveCount(0);
  await expect(action(page, 'hint')).toBeDisabled();
  await openGame(page, { opponent: 'local' });
  await inPhase(page, 'editing');
  await expect(action(page, 'hint')).toHaveCount(0);
});

test('playing first, the best answer to the steps so far can be seen, and counts as a hint', async ({
  page,
}) => {
  await openGame(page, { position: '....:..../....:..../....:.... 1/1 l 0:0 -:- left-first' });
  await inPhase(page, 'editing');
  await action(page, 'danger').click();
  await expect(page.locator('.danger')).toContainText('The campaign then: You +0, Classic +1.');
  await makeSteps(page, 'W@e2');
  await expect(page.locator('.danger')).toContainText(
    /most dangerous answer: Plant placed on [f-i]2/,
  );
  await expect(page.locator('.lane').nth(1).locator('.mark-advice')).toHaveCount(1);
  await expectUsable(page);
  await action(page, 'hint').click();
  await expect(action(page, 'danger')).toHaveAttribute('aria-expanded', 'false');
  await expect(page.locator('.mark-advice')).toHaveCount(0);
  await action(page, 'danger').click();
  await expect(hintText(page)).toBeEmpty();
  await expect(page.locator('.danger')).toContainText('most dangerous answer');
  expect((await stored(page)).hints).toBe(1);
  await openGame(page, { position: BREACH });
  await page.reload();
  await inPhase(page, 'editing');
  await expect(action(page, 'danger')).toBeHidden();
});

test.describe('a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('shows the board and the hint together', async ({ page }) => {
    await openGame(page, { position: THREAT, side: 'left' });
    await inPhase(page, 'editing');
    await expect(action(page, 'hint')).toBeInViewport({ ratio: 1 });
    await reveal(page, 1, (target) => target.tap());
    await expect(hintText(page)).toContainText('Reihe 2');
    await expect(hintText(page)).toBeInViewport({ ratio: 0.99 });
    await expect(cell(page, 'e1')).toBeInViewport();
    await expectUsable(page);
  });
});

test.describe('the record', () => {
  const count = (page, level, name) =>
    page.locator(`[data-level="${level}"] [data-count="${name}"]`);

  test('keeps a win from a set-up position apart from a lost game', async ({ page }) => {
    await openGame(page, { position: WON, side: 'left' });
    await playToEnd(page);
    await openGame(page, { opponent: 'adept', rounds: 1 });
    await playToEnd(page);
    expect((await stored(page)).result).toBe('right');
    await page.goto('./#/record');
    await expect(count(page, 'classic', 'assisted')).toHaveText('1');
    await expect(count(page, 'classic', 'won')).toHaveText('0');
    await expect(count(page, 'adept', 'lost')).toHaveText('1');
    await expect(action(page, 'move-up')).toHaveCount(0);
    await expectUsable(page);
  });
});
