import { availableParallelism } from 'node:os';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action, setRounds } from './support/hands.js';
import { hurry, inPhase, openGame, playToEnd, playTurn, stored, unitOn } from './support/play.js';
import { askAs } from './support/server.js';

test.beforeEach(({ context }) => hurry(context));

const choose = (page, name, value) =>
  page.locator(`input[name="${name}"][value="${value}"]`).check();

async function openPanel(page) {
  const panel = page.locator('[data-panel="thoughts"]');
  await panel.getByText('How it thinks').click();
  return panel;
}

test('a rung is chosen on the ladder', async ({ page }) => {
  await page.goto('./#/ladder');
  await page.getByRole('button', { name: 'Novice, head start +3' }).click();
  await playTurn(page, 'W@e1');
  expect(await stored(page)).toMatchObject({
    headStart: 3,
    players: { right: { level: 'novice' } },
  });
  await expect(await openPanel(page)).toContainText('like a beginner');
});

test('the settings say whom they favour', async ({ page }) => {
  await page.goto('./#/ladder');
  await page.locator('.settings > summary').click();
  for (const [name, value, words] of [
    ['rounds', 2, /Masters draw/],
    ['rounds', 7, /Classic on both sides, Left took \d+ %.*measured with 4 rows and 8 rounds/],
    ['order', 'right-first', /hugely favour Left.*That is you/],
    ['side', 'right', /Left.*your opponent/],
    ['order', 'left-first', /hugely favour Right/],
    ['order', 'hidden', /even/],
  ]) {
    await (name === 'rounds' ? setRounds(page, value) : choose(page, name, value));
    await expect(page.locator('.fairness')).toContainText(words);
  }
  await expectUsable(page);
});

test('the master estimates at first, and in the end knows the result', async ({ page }) => {
  await openGame(page, { opponent: 'master', side: 'right', rounds: 3, order: 'left-first' });
  await inPhase(page, 'editing');
  const panel = await openPanel(page);
  await expect(panel).toContainText('An estimate');
  // The player's own next turn would be a hint.
  await expect(panel).not.toContainText('Round 1 · You');
  await expectUsable(page);
  await playToEnd(page);
  await expect(panel).toContainText(/round 3.*Exact/);
});

test('in hidden order the chance shows only once the turn is revealed @both', async ({ page }) => {
  await openGame(page, { opponent: 'master', order: 'hidden', rounds: 2 });
  await expect.poll(async () => (await stored(page)).waitingFor).toEqual(['left']);
  const panel = await openPanel(page);
  await expect(panel).toContainText('once it has played');
  await playTurn(page, 'W@e1');
  await expect(panel).toContainText(/by lot.*\d%/);
});

test('a turn can be taken back while the master thinks', async ({ page }) => {
  await openGame(page, { opponent: 'master', order: 'left-first' });
  await inPhase(page, 'editing');
  // Searches that come first keep the master from answering, until their games are resigned.
  const busy = { opponent: 'master', side: 'right', rows: 6, rounds: 12 };
  const others = await Promise.all(
    Array.from({ length: 60 * availableParallelism() }, () => askAs(page, 'create', busy)),
  );
  await playTurn(page, 'W@e1');
  await expect(page.locator('.prompt[data-busy]')).toHaveText('Master is thinking …');
  await action(page, 'take-back').click();
  await inPhase(page, 'editing');
  await expect(unitOn(page, 'e1')).toHaveCount(0);
  await Promise.all(others.map(({ id }) => askAs(page, 'command', { id, resign: {} })));
  await playTurn(page, 'F@e2');
  await inPhase(page, 'campaign-ready');
  expect(await stored(page)).toMatchObject({ version: 4, turns: ['F@e2', expect.any(String)] });
});
