// The designer's three readings, house rules, and the fairness meter.

import { expect, expectUsable, test } from './support/fixtures.js';
import { action, cell } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playToEnd, stored } from './support/play.js';
import { command } from './support/server.js';

test.beforeEach(({ context }) => hurry(context));

const SENTENCE =
  'House rules: a breached row gives one extra point in all; a round’s first turn has 2 action points, its second 0.';

test('each reading of his game starts with one tap', async ({ page }) => {
  for (const order of ['left-first', 'right-first', 'hidden']) {
    await page.goto('./#/designer');
    await page.locator(`[data-reading="${order}"]`).click();
    await inPhase(page, 'editing');
    const { board, original, players } = await stored(page);
    expect([board.order, original, players.right.level]).toEqual([
      order,
      order === 'left-first',
      'classic',
    ]);
  }
});

test('a game under house rules says so everywhere, and counts apart @both', async ({ page }) => {
  await page.goto('./#/ladder');
  await page.locator('.settings > summary').click();
  await page.locator('.house > summary').click();
  for (const [name, value] of [
    ['bonus', 'once'],
    ['actions', '2:0'],
    ['roundsPreset', '3'],
  ])
    await page.locator(`.choice:has([name="${name}"][value="${value}"])`).click();
  await action(page, 'play').click();
  await expect(page.locator('.house-line')).toHaveText(SENTENCE);
  await expectUsable(page);
  await playToEnd(page);
  expect((await stored(page)).position).toMatch(/ bonus=once,actions=2:0$/);
  await action(page, 'share').click();
  const link = await page.locator('dialog textarea').inputValue();
  await page.goto('./#/games');
  await expect(page.locator('.stored li')).toContainText(SENTENCE);
  await page.goto('./#/record');
  await expect(page.locator('[data-level="house"] td:not([data-none])')).toHaveText('1');
  await expect(page.locator('[data-level="classic"] td:not([data-none])')).toHaveCount(0);
  await page.goto(`./${link.match(/#.*/)[0]}`);
  await expect(page.locator('.house-line')).toHaveText(SENTENCE);
  await action(page, 'analyse').click();
  await expect(page.locator('.candidates li').first()).toBeVisible();
  await expect(page.locator('.house-line')).toHaveText(SENTENCE);
});

test('the forecast, the bases and the prompt are true under house rules', async ({ page }) => {
  const position = '..WW:..../....:..../....:.... 2/2 l 0:0 1:- right-first bonus=once,actions=2:0';
  await openGame(page, { opponent: 'local', position });
  await inPhase(page, 'editing');
  await expect(page.locator('.action-points i')).toHaveCount(0);
  await expect(page.locator('[data-breached]')).toHaveAttribute('title', /one extra point/);
  await action(page, 'rules').click();
  await expect(page.locator('.rules [data-house]')).toContainText([
    /first turn has 2 action points, its second 0/,
    /one extra point/,
  ]);
  await expect(page.locator('.rules')).not.toContainText('double');
  await page.keyboard.press('Escape');
  await cell(page, 'e1').click();
  await expect(page.locator('.prompt')).toHaveText('Left: This turn has no action point left.');
  await makeSteps(page, 'W@c1');
  await expect(page.locator('.base-threat')).toHaveText('+4');
  await expect(page.locator('.prompt')).toContainText('All set');
  await action(page, 'main').click();
  await playToEnd(page);
  await expect(page.locator('[data-score="left"]')).toHaveText('4');
});

const percent = (share) => `${(100 * share).toFixed(1)}%`;

test('the meter gives the figures of the arena, and its head start and link hold @both', async ({
  page,
}) => {
  const match =
    'arena classic classic --opening 0 --games 200 --order left-first --house actions=2:1';
  const arena = (...more) => command(...match.split(' '), ...more).sides;
  await page.goto('./#/fair/classic.20.0/alternating.4.8.each.2-2.0');
  await page.getByLabel('Games').selectOption('200');
  await page.locator('[data-field="order"] select').selectOption('left-first');
  await page.locator('[data-field="actions"] select').selectOption('2:1');
  await action(page, 'measure').click();
  const { wins, evenest, halfTime } = arena();
  await expect(page.locator('h3[data-games="200"]')).toHaveText(
    'Classic against itself, 200 games',
  );
  await expect(page.locator('[data-wins="right"] b')).toHaveText(
    `Right wins ${percent(wins.right.mean)}`,
  );
  await expect(page.locator('.meter-report')).toContainText(
    `lost ${halfTime.turned} of ${halfTime.led} games`,
  );
  const promised = `Left wins ${percent(evenest.wins.left.mean)}`;
  await expect(page.locator(`[data-evenest="${evenest.headStart}"]`)).toContainText(promised);
  await action(page, 'apply').click();
  await expect(page.locator('[data-wins="left"] b')).toHaveText(promised);
  expect(arena('--head-start', String(evenest.headStart)).wins).toEqual(evenest.wins);
  await action(page, 'share').click();
  const line = await page.locator('dialog textarea').inputValue();
  expect(line).toContain(
    `Classic against itself, 200 games: Left won ${percent(evenest.wins.left.mean)}`,
  );
  await page.goto('./');
  await page.locator('[name="link"]').fill(`(${line.replaceAll('\n', ' ')}).`);
  await action(page, 'open-link').click();
  await expect(page.locator('[data-wins="left"] b')).toHaveText(promised);
});

test('two settings are compared, a run can be stopped, and a damaged link is refused', async ({
  page,
}) => {
  const usual = 'alternating.4.8.each.2-2.0';
  await page.goto(`./#/fair/classic.100.0/${usual}/left-first.4.8.each.2-2.0`);
  await expect(page.locator('.meter-verdict')).toContainText(
    'differs between the two by more than chance',
  );
  await expectUsable(page);
  await page.goto(`./#/fair/classic.100.0/${usual}/${usual}`);
  await expect(page.locator('.meter-verdict')).toContainText('no more than chance');
  await page.goto(`./#/fair/adept.10000.0/${usual}`);
  await expect(page.locator('h3[data-games]')).toBeVisible();
  await action(page, 'measure').click();
  await expect(page.locator('.meter progress')).toBeHidden();
  await expect(page.locator('h3[data-games="10000"]')).toHaveCount(0);
  await page.goto('./#/fair/classic.100.0/alternating.4.8.each.2-2');
  await expect(page.locator('main')).toContainText('cut short');
});

test('the meter opens on an answer, keeps its settings across Back, and a head start stays with its side', async ({
  page,
}) => {
  await page.goto('./#/fair');
  await expect(page.locator('.meter-answers h2')).toHaveText([
    'A: Original rules',
    'B: The usual game',
  ]);
  await expect(page.locator('[data-wins="right"] b').first()).toHaveText('Right wins 100.0%');
  await page.locator('[data-field="rounds"] select').last().selectOption('1');
  await page.locator('[data-field="headStart"] select').last().selectOption('4');
  await expect(page).toHaveURL(/alternating\.4\.1\.each\.2-2\.4$/);
  await action(page, 'play-setting').last().click();
  await playToEnd(page);
  await action(page, 'main').click();
  await inPhase(page, 'editing');
  expect(await stored(page)).toMatchObject({ seats: ['right'], headStart: 4 });
  for (const _ of [1, 2]) await page.goBack();
  await expect(page.locator('[data-field="headStart"] select').last()).toHaveValue('4');
});
