import { PHONE } from './support/browser.js';
import { misfits } from './support/fit.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, advice, cell, keyboard, recruit } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playToEnd, stored } from './support/play.js';
import { command } from './support/server.js';

test.beforeEach(({ context }) => hurry(context));

/** Left has the last word, and wins only by stopping Fire in the breached row 2. */
const THREAT = '....:..../....:FF../....:..../....:.... 8/8 l 0:0 -:2 alternating';
/** Left has the last word, and wins only by getting through the row that it has breached. */
const BREACH = '....:..../..WW:P.../....:..../....:.... 8/8 l 0:3 2:- alternating';
/** Left has the last word and a lead that no turn can lose. */
const WON = '....:..../....:..../....:..../....:.... 8/8 l 9:0 -:- alternating';

/** Left plays first, and one Plant would beat its row. */
const FIRST = '....:..../.WW.:..../....:.... 1/1 l 0:0 -:- left-first';

async function reveal(page, stage, press = (target) => target.press('Enter')) {
  await press(action(page, 'hint'));
  await expect(page.locator('.advice')).toHaveAttribute('data-stage', stage);
}

const marks = (page, side) =>
  page.locator(`[data-side="${side}"] > :is(.mark-advice, .mark-trace):visible`);

test('a hint gives the problem, a step, and the turn with its fates, and the game is marked @both', async ({
  page,
}) => {
  await openGame(page, { position: BREACH, side: 'left' });
  await inPhase(page, 'editing');
  await expect(action(page, 'hint')).toContainText('counts as a hint');
  await reveal(page, 'problem');
  await expect(advice(page)).toHaveText('1 Plant gets through in row 2. Stop it.');
  await expect(page.locator('.lane').nth(1)).toHaveAttribute('data-matters');
  await expect(page.locator('.mark-advice')).toHaveCount(0);
  await expect(action(page, 'hint')).not.toContainText('counts');
  await reveal(page, 'step');
  await expect(page.locator('.mark-advice')).toHaveCount(1);
  await reveal(page, 'turn');
  await expect(page.locator('[data-fate="through"]')).toHaveCount(3);
  await expect(page.locator('.advice')).toContainText('placed on');
  await expectUsable(page);
  await recruit(page, 'F').click();
  await expect(page.locator('.unit')).toHaveCount(3);
  await page.keyboard.press('Escape');
  await makeSteps(page, command('hint', BREACH, '--against', 'classic').turn);
  await expect(advice(page)).toHaveText('End your turn. You win the game with it.');
  await action(page, 'main').click();
  await playToEnd(page);
  await expect(page.locator('.verdict')).toContainText(/You win!.*Played with help: 1 hint/);
  await action(page, 'review').click();
  await expect(page.locator('.review')).toContainText('Played with help: 1 hint');
  await expect(page.locator('.judgement')).toContainText('Best');
});

test('other steps close a hint, and the next one says what has changed, by keyboard', async ({
  page,
}) => {
  const hands = keyboard(page);
  await openGame(page, { position: THREAT, side: 'left' });
  await inPhase(page, 'editing');
  await reveal(page, 'problem', hands.press);
  await makeSteps(page, 'W@b4', hands);
  await expect(advice(page)).toHaveCount(0);
  await page.keyboard.press('h');
  await expect(advice(page)).toHaveText(
    'Other steps, other advice: 2 Fires get through in row 2. Stop them.',
  );
  await makeSteps(page, 'b4-c4,c4-d4', hands);
  await page.keyboard.press('h');
  await expect(advice(page)).toContainText('does without your steps');
  await expect(action(page, 'hint')).toHaveText('Start over');
  await page.keyboard.press('h');
  await expect(cell(page, 'd4').locator('.unit')).toHaveCount(0);
  await expect(page.locator('.lane').nth(1).locator('.mark-advice')).toHaveCount(1);
});

test('a hint ends with its turn, and two people get none', async ({ page }) => {
  await openGame(page);
  await inPhase(page, 'editing');
  await reveal(page, 'turn');
  await expect(advice(page)).toContainText('Try this step.');
  await reveal(page, 'answer');
  await expect(advice(page)).toContainText('You lose the round by at most 1 point');
  await recruit(page, 'W').click();
  await cell(page, 'b4').click();
  await expect(page.locator('.unit')).toHaveCount(1);
  await action(page, 'main').click();
  await inPhase(page, 'campaign-ready');
  await expect(advice(page)).toHaveCount(0);
  await expect(page.locator('[data-matters], .mark-advice')).toHaveCount(0);
  await expect(action(page, 'hint')).toBeDisabled();
  await openGame(page, { opponent: 'local' });
  await inPhase(page, 'editing');
  await expect(action(page, 'hint')).toHaveCount(0);
});

test('playing first, the first press after a whole turn shows the answer alone', async ({
  page,
}) => {
  await openGame(page, { position: FIRST });
  await inPhase(page, 'editing');
  await makeSteps(page, 'W@e2');
  await expect(action(page, 'hint')).toHaveText('Their reply?counts as a hint');
  await reveal(page, 'danger');
  await expect(advice(page)).toHaveText('This is their most dangerous answer.');
  await expect(marks(page, 'right')).toHaveCount(1);
  await expect(marks(page, 'left')).toHaveCount(0);
  await expect(cell(page, 'e2')).toHaveAttribute('data-fate', 'falls');
  await cell(page, 'f2').click();
  await expect(page.locator('.duel')).toHaveCount(3);
  await expectUsable(page);
  expect((await stored(page)).hints).toBe(1);
  await reveal(page, 'problem');
  await expect(marks(page, 'right')).toHaveCount(0);
  await expect(page.locator('[data-side="right"] .unit')).toHaveCount(0);
});

test.describe('a German phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 }, locale: 'de-DE' });

  test('shows the whole board and each stage together', async ({ page }) => {
    await openGame(page, {
      position: '..PW:F.../..F.:.W.P/.F..:..../....:W... 5/8 l 3:1 1:2 alternating',
    });
    await inPhase(page, 'editing');
    for (const stage of ['problem', 'step', 'turn', 'answer']) {
      await reveal(page, stage);
      expect(await page.evaluate(misfits, {})).toEqual([]);
    }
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

    await expectUsable(page);
  });
});
