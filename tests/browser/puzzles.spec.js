import { PHONE } from './support/browser.js';
import { answer, goOn } from './support/exercise.js';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, advice, keyboard, taps } from './support/hands.js';
import { hurry, inPhase, makeSteps } from './support/play.js';
import { askAs } from './support/server.js';

const KEY = 'feldzug.puzzles.v1';

test.beforeEach(({ context }) => hurry(context));

const numbered = (page, number) => askAs(page, 'puzzle', { named: { numbered: ['easy', number] } });
const daily = (page, day) => askAs(page, 'puzzle', { named: { daily: day } });
const isFor = (number) => (request) => request.postData()?.includes(`["easy",${number}]`);
const solvedOn = (page, shelf) => page.locator(`[data-solved="${shelf}"] b`);
const title = (page) => page.getByRole('heading', { level: 1 });

/** Opens the first easy puzzle that passes a check. */
async function openPuzzle(page, fits = () => true) {
  for (let number = 1; number <= 40; number++) {
    const puzzle = await numbered(page, number);
    if (!fits(puzzle)) continue;
    await page.goto('./');
    await page.evaluate(
      ([key, next]) => localStorage.setItem(key, `{"easy.next":${next}}`),
      [KEY, number],
    );
    await page.goto('./#/puzzles/easy');
    await inPhase(page, 'editing');
    return puzzle;
  }
  throw new Error('no such puzzle');
}

async function wrongTurn(page, { board: { text: position } }) {
  const { legal } = await askAs(page, 'draft', { position, steps: [] });
  for (const { text: turn } of legal.filter(({ kind }) => kind === 'place')) {
    if (!(await askAs(page, 'attempt', { position, turn })).solved) return turn;
  }
}

test('the next puzzle is fetched ahead', async ({ page }) => {
  const ahead = page.waitForResponse((response) => isFor(2)(response.request()));
  await openPuzzle(page);
  await (await ahead).finished();
  await page.route('**/ask/puzzle', () => {});
  await action(page, 'skip').click();
  await expect(title(page)).toHaveText('Puzzle 2 · Easy');
});

test('a puzzle is solved by keyboard, and progress is kept', async ({ page }) => {
  const hands = keyboard(page);
  const { solution } = await openPuzzle(page);
  await expectUsable(page);
  await answer(page, solution.text, 'solved', hands);
  await goOn(page, hands);
  await expect(title(page)).toHaveText('Puzzle 2 · Easy');
  await page.reload();
  await expect(title(page)).toHaveText('Puzzle 2 · Easy');
  await expect(solvedOn(page, 'easy')).toHaveText('1');
});

test('a winning turn other than the solution is accepted', async ({ page }) => {
  const position = '....:..../....:F.../....:.... 1/1 l 0:0 -:- right-first';
  const line = await askAs(page, 'replay', { position, turns: ['W@e2'] });
  const [{ start, turns }] = line.history;
  const simple = { ...(await numbered(page, 1)), board: start, solution: turns[0] };
  await page.route('**/ask/puzzle', (route) =>
    isFor(1)(route.request()) ? route.fulfill({ json: simple }) : route.continue(),
  );
  await page.goto('./#/puzzles/easy');
  await answer(page, 'P@b2,b2=W', 'solved');
});

test('playing first, a wrong answer is refuted, and a retry can solve it', async ({ page }) => {
  const puzzle = await openPuzzle(page, ({ kind }) => kind === 'first');
  await expect(page.locator('[data-kind]')).toContainText('You play first');
  await answer(page, await wrongTurn(page, puzzle), 'failed');
  await expect(advice(page)).toContainText(/^Not yet.* in row \d\.$/);
  await expectUsable(page);
  await expect(solvedOn(page, 'easy')).toHaveText('0');
  await goOn(page);
  await answer(page, puzzle.solution.text, 'solved');
});

/** With the last word a hint always begins with a problem. */
const hasIdeaAndSteps = ({ kind, solution }) => kind === 'last-word' && solution.steps.length > 1;

async function giveUp(page) {
  await expect(page.getByRole('dialog')).toContainText('no longer counts');
  await page.getByRole('dialog').locator('.primary').click();
}

test('hints come in three stages, and follow the steps made', async ({ page }) => {
  const { solution } = await openPuzzle(page, hasIdeaAndSteps);
  for (const stage of ['problem', 'step', 'turn']) {
    await action(page, 'hint').press('Enter');
    if (stage === 'turn') await giveUp(page);
    await expect(page.locator('.advice')).toHaveAttribute('data-stage', stage);
  }
  await makeSteps(page, solution.text);
  await expect(advice(page)).toContainText('End your turn.');
});

test('a puzzle counts after a hint at its first step, but not after the whole turn or the analysis', async ({
  page,
}) => {
  for (const [number, presses, count] of [
    [1, 2, '0'],
    [2, 0, '0'],
    [3, 1, '1'],
  ]) {
    const { solution } = await numbered(page, number);
    await page.goto(`./#/puzzles/easy/${number}`);
    await expect(title(page)).toContainText(`Puzzle ${number}`);
    for (let press = 0; press < presses; press++) {
      await action(page, 'hint').press('Enter');
      await page.locator('[data-stage]').waitFor();
    }
    if (presses === 2) await giveUp(page);
    if (presses === 0) {
      await action(page, 'analyse').click();
      await giveUp(page);
      await expect(page).toHaveURL(/analysis/);
      await page.goBack();
    }
    await answer(page, solution.text, 'solved');
    await expect(solvedOn(page, 'easy')).toHaveText(count);
    await expect(page.getByText('you have seen its solution')).toHaveCount(1 - Number(count));
  }
});

test('a solution that is only shown does not count', async ({ page }) => {
  await openPuzzle(page);
  await action(page, 'solution').click();
  await giveUp(page);
  await inPhase(page, 'shown');
  await expect(action(page, 'main')).toBeFocused();
  await expect(page.locator('.prompt')).toContainText('This turn wins');
  await goOn(page);
  await expect(title(page)).toHaveText('Puzzle 2 · Easy');
  await expect(solvedOn(page, 'easy')).toHaveText('0');
});

test('a solution that was shown does not count after a reload, but a passed puzzle can be made up for', async ({
  page,
}) => {
  const { solution } = await openPuzzle(page);
  await action(page, 'skip').click();
  await expect(title(page)).toHaveText('Puzzle 2 · Easy');
  await action(page, 'solution').press('Enter');
  await giveUp(page);
  await inPhase(page, 'shown');
  await page.goto('./#/puzzles/easy/2');
  await page.reload();
  await answer(page, (await numbered(page, 2)).solution.text, 'solved');
  await expect(page.locator('.report')).toContainText('because you have seen its solution');
  await expect(solvedOn(page, 'easy')).toHaveText('0');
  await action(page, 'earlier').click();
  await expect(title(page)).toHaveText('Puzzle 1 · Easy');
  await answer(page, solution.text, 'solved');
  await expect(solvedOn(page, 'easy')).toHaveText('1');
  await expect(page.locator('.report')).not.toContainText('This puzzle');
  await goOn(page);
  await expect(title(page)).toHaveText('Puzzle 3 · Easy');
});

test('a puzzle that was opened ahead of its turn does not hold the others up', async ({ page }) => {
  await page.goto('./#/puzzles/easy/2');
  await action(page, 'solution').click();
  await giveUp(page);
  await inPhase(page, 'shown');
  await page.goto('./#/puzzles/easy');
  for (const number of [1, 2, 3]) {
    await expect(title(page)).toHaveText(`Puzzle ${number} · Easy`);
    await action(page, 'skip').press('Enter');
  }
});

test.describe('an evening in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('has the puzzle of its own date, a streak, and earlier days but no later ones', async ({
    page,
  }) => {
    await page.clock.setFixedTime(new Date('2026-12-26T04:00Z'));
    await page.goto('./');
    await page.evaluate(
      (key) => localStorage.setItem(key, '{"daily.last":"2026-12-24","daily.solved":1}'),
      KEY,
    );
    await page.goto('./#/puzzles');
    await expect(title(page)).toContainText('December 25');
    await expect(action(page, 'later')).toHaveCount(0);
    await answer(page, (await daily(page, '2026-12-25')).solution.text, 'solved');
    await expect(solvedOn(page, 'streak')).toHaveText('2');
    await action(page, 'earlier').click();
    await expect(title(page)).toContainText(/December 24.*solved/);
    await action(page, 'earlier').press('Enter');
    await expect(title(page)).toContainText('December 23');
    await answer(page, (await daily(page, '2026-12-23')).solution.text, 'solved');
    await expect(solvedOn(page, 'daily')).toHaveText('3');
    await expect(solvedOn(page, 'streak')).toHaveText('2');
    await page.goto('./#/puzzles/daily/2026-12-26');
    await expect(title(page)).toContainText('no such page');
    await expect(daily(page, '2026-02-30')).rejects.toThrow(/daily/);
  });
});

test('damaged progress reads as the beginning', async ({ page }) => {
  await page.goto('./#/puzzles/easy');
  for (const damage of [
    '{',
    '[3]',
    '{"easy.next":-4,"easy.solved":"many"}',
    '{"easy.next":1e30}',
  ]) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, damage]);
    await page.reload();
    await expect(title(page)).toHaveText('Puzzle 1 · Easy');
    await expect(solvedOn(page, 'easy')).toHaveText('0');
  }
});

test.describe('a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('solves the daily puzzle, which stays solved', async ({ page }) => {
    const { solution } = await daily(page, '2026-12-25');
    await page.clock.setFixedTime(new Date('2026-12-25T12:00Z'));

    await page.goto('./');
    await page.getByRole('link', { name: 'Erstes Rätsel' }).tap();
    await page.getByRole('link', { name: 'Täglich' }).tap();
    await expect(title(page)).toContainText('25. Dezember');
    await inPhase(page, 'editing');
    await expectUsable(page);
    await answer(page, solution.text, 'solved', taps(page));
    await page.reload();
    await expect(title(page)).toContainText('gelöst');
    await expect(solvedOn(page, 'daily')).toHaveText('1');
  });
});

test('a step that follows others gives the solution away, and so asks first', async ({ page }) => {
  const { solution } = await openPuzzle(page, hasIdeaAndSteps);
  const hint = action(page, 'hint');
  for (const stage of ['problem', 'step']) {
    await hint.press('Enter');
    await expect(page.locator('.advice')).toHaveAttribute('data-stage', stage);
  }
  await makeSteps(page, solution.steps[0].text);
  await expect(page.locator('.advice')).toHaveAttribute('data-stage', 'onward');
  await hint.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('count');
});

test('whoever has solved nothing gets a starter first, unless the address has a date', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date('2027-01-08T12:00Z'));
  await page.goto('./#/puzzles/daily/2027-01-08');
  await expect(title(page)).toHaveText('January 8 · Medium');
  await expect(action(page, 'easier')).toHaveAttribute('href', '#/puzzles/starter');
  await page.goto('./');
  const link = page.locator('[href="#/puzzles"]');
  await expect(link).toHaveText('First puzzleStarter');
  await link.click();
  await expect(title(page)).toHaveText('Puzzle 1 · Starter');
  const { solution } = await askAs(page, 'puzzle', { named: { numbered: ['starter', 1] } });
  await answer(page, solution.text, 'solved');
  await expect(solvedOn(page, 'starter')).toHaveText('1');
  await page.goto('./');
  await expect(link).toHaveText('Today’s puzzleMedium');
  await link.click();
  await expect(title(page)).toHaveText('January 8 · Medium');
});

test('tomorrow’s puzzle is promised only until midnight', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-01-08T23:00') });
  await page.goto('./#/puzzles/daily');
  await answer(page, (await daily(page, '2027-01-08')).solution.text, 'solved');
  await expect(page.locator('.report')).toContainText('Tomorrow brings a new puzzle: Hard.');
  await page.clock.fastForward('01:01:00');
  await expect(page.locator('.report')).not.toContainText('Tomorrow');
});

test('a puzzle that an early version had left behind says why it does not count', async ({
  page,
}) => {
  await page.goto('./');
  await page.evaluate((key) => localStorage.setItem(key, '{"easy.next":3}'), KEY);
  await page.goto('./#/puzzles/easy');
  await action(page, 'earlier').click();
  await expect(title(page)).toHaveText('Puzzle 2 · Easy');
  await answer(page, (await numbered(page, 2)).solution.text, 'solved');
  await expect(page.locator('.report')).toContainText('already moved on');
  await expect(solvedOn(page, 'easy')).toHaveText('0');
});
