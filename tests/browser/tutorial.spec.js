import { LESSONS } from '../../crates/page/web/js/screens/tutorial/lessons.js';
import { PHONE } from './support/browser.js';
import { answer, goOn } from './support/exercise.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, advice, cell, keyboard, mouse, taps } from './support/hands.js';
import { hurry, inPhase, makeSteps, playTurn, stored, unitOn } from './support/play.js';

test.beforeEach(({ context }) => hurry(context));

const SOLUTIONS = LESSONS.map(({ solution }) => solution);

const PLAYERS = {
  'a keyboard': [{}, keyboard],
  'a German phone': [{ ...PHONE, locale: 'de-DE', colorScheme: 'dark' }, taps],
};

for (const [name, [screen, makeHands]] of Object.entries(PLAYERS)) {
  test.describe(name, () => {
    test.use(screen);

    test('goes from the offer through six lessons to a game against the novice', async ({
      page,
    }) => {
      test.slow();
      const hands = makeHands(page);
      await page.goto('./');
      await hands.press(page.locator('[href="#/tutorial"]'));
      for (const [index, turn] of SOLUTIONS.slice(0, 6).entries()) {
        await expect(page.locator('[aria-current="step"]')).toHaveText(String(index + 1));
        if (index === 0) await expectUsable(page);
        await answer(page, turn, 'solved', hands);
        if (index === 4) await expectUsable(page);
        await goOn(page, hands);
      }
      await expect(page).toHaveURL(/#\/game\//);
      expect((await stored(page)).players.right.level).toBe('novice');
      await page.goto('./');
      await expect(page.locator('[data-place="puzzles"]')).toContainText(/Starter|Einstieg/);
      await expect(page.locator('[data-place="tutorial"]')).toHaveCount(0);
      await hands.press(page.locator('.header button').first());
      await hands.press(page.locator('[href="#/tutorial"]'));
      for (const [index, turn] of SOLUTIONS.slice(6).entries()) {
        await expect(page.locator('[aria-current="step"]')).toHaveText(String(index + 7));
        await answer(page, turn, 'solved', hands);
        await goOn(page, hands);
      }
      await expect(page).toHaveURL(/#\/game\//);
    });
  });
}

test('after a loss in the tutorial’s game, the ending and Play stay with the novice', async ({
  page,
}) => {
  await page.goto('./#/tutorial/6');
  await action(page, 'play').click();
  await inPhase(page, 'editing');
  await action(page, 'resign').click();
  await page.getByRole('dialog').locator('.primary').click();
  await expect(page.locator('.verdict')).toHaveAttribute('data-mood', 'lost');
  await expect(page.getByRole('main')).not.toContainText('Classic');
  await page.goto('./');
  await expect(action(page, 'play')).toContainText('Novice, head start +3');
});

test('the tutorial stays on the path until it is done, and goes on where it was left', async ({
  page,
}) => {
  await page.goto('./#/tutorial');
  await answer(page, SOLUTIONS[0], 'solved');
  await page.goto('./');
  await action(page, 'play').click();
  await inPhase(page, 'editing');
  await page.getByRole('button', { name: 'How to play' }).click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveAttribute('href', '#/tutorial');
  await page.goto('./');
  await page.locator('[data-place="tutorial"]').click();
  await expect(page).toHaveURL(/tutorial\/2$/);
});

test('a wrong try plays out, says why it failed, and can be tried again', async ({ page }) => {
  await page.goto('./#/tutorial');
  await answer(page, 'P@e2', 'failed');
  await expect(advice(page)).toHaveText(
    'Not yet: you lose 0 to 1. Your turn lets 1 enemy through in row 2.',
  );
  await expectUsable(page);
  await goOn(page);
  await expect(unitOn(page, 'e2')).toHaveCount(0);
  await answer(page, 'F@b2', 'failed');
  await expect(advice(page)).toContainText('only a draw. Your turn scores nothing in row 2.');
});

test('playing first, a wrong try meets the reply that refutes it', async ({ page }) => {
  await page.goto('./#/tutorial/6');
  await answer(page, 'W@e2', 'failed');
  await expect(page.locator('.advice')).toContainText(/Plant placed on [f-i]2/);
});

test('a skipped playback gives the same outcome', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('feldzug.preferences.v1', '{"speed":"slow"}'),
  );
  await page.goto('./#/tutorial/5');
  await playTurn(page, SOLUTIONS[4]);
  await inPhase(page, 'playing');
  await action(page, 'main').press('Enter');
  await inPhase(page, 'solved');
  await expect(page.locator('[data-score]')).toHaveText(['5', '4']);
});

test('a tool that a lesson withholds says so', async ({ page }) => {
  await page.goto('./#/tutorial/4');
  await inPhase(page, 'editing');
  await makeSteps(page, 'W@e2');
  await mouse(page).move('e1', 'd1');
  await expect(page.locator('.prompt[data-refused]')).toHaveText(
    'There is no moving in this lesson.',
  );
  await expect(cell(page, 'e1')).toHaveAccessibleName(/Water/);
});
