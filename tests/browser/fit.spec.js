// Every screen with a board fits its window, in large text and in forced colours too.
import { cellShare, misfits } from './support/fit.js';
import { expect, test } from './support/fixtures.js';
import { shownLink } from './support/friends.js';
import { action, cell, recruit } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playToEnd, storeGame } from './support/play.js';
import { choose, share } from './support/share.js';

test.beforeEach(({ context }) => hurry(context));
test.use({ locale: 'de-DE', reducedMotion: 'reduce' });

const UPRIGHT = [
  [360, 560],
  [393, 660],
  [412, 780],
];
const ROOMY = [...UPRIGHT, [660, 393], [844, 390], [768, 1024], [1280, 720]];
const TIGHT = [
  [320, 500],
  [740, 340],
  [900, 620],
  [1024, 600],
];

/** `share` is what the cells must have of an upright phone's height. */
async function expectFit(page, name, share = 0) {
  for (const size of [...ROOMY, ...TIGHT]) {
    const [width, height] = size;
    const where = `${name} at ${width}×${height}`;
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(misfits, { isTight: TIGHT.includes(size) }), where).toEqual([]);
    if (UPRIGHT.includes(size))
      expect.soft(await page.evaluate(cellShare), where).toBeGreaterThanOrEqual(share);
  }
}

const TWELVE_ROUNDS = 'edc'
  .split('')
  .flatMap((column) => [1, 2, 3, 4].map((row) => [column, row]))
  .flatMap(([column, row]) => [`W@${column}${row}`, `F@${'fgh'['edc'.indexOf(column)]}${row}`]);

const LANES = ['PFWW:FPFW', 'WWWW:....', '....:FFFF', '.P..:....', '....:....', 'FF..:...P'];
const crowded = (rows, rest) => ({ position: `${LANES.slice(0, rows).join('/')} ${rest}` });

test('a crowded game fits with any number of rows, with its badges and its duels', async ({
  page,
}) => {
  for (const rows of [3, 4, 5, 6]) {
    await openGame(page, crowded(rows, '7/8 l 123:456 2:3 alternating'));
    await inPhase(page, 'editing');
    await makeSteps(page, 'F@b3');
    await cell(page, 'b3').click();
    await cell(page, 'f1').click();
    await expect(page.locator('.duel').first()).toBeVisible();
    await expectFit(page, `${rows} rows`, rows === 4 ? 0.42 : 0);
  }
});

test('house rules and the score after the round leave the board its room', async ({ page }) => {
  await openGame(page, { side: 'right', order: 'left-first', bonus: 'once', actions: '2:1' });
  await inPhase(page, 'editing');
  await expect(page.locator('.score-after').first()).toHaveText('→ 1');
  await expectFit(page, 'house rules', 0.42);
});

test('an ending fits, and so do its review, a second try and the exercise', async ({ page }) => {
  await openGame(page, { rounds: 3 });
  for (const turn of ['W@b1', 'W@c1', 'W@d1']) {
    await inPhase(page, 'editing');
    await makeSteps(page, turn);
    await action(page, 'main').press('Enter');
    await inPhase(page, 'campaign-ready');
    await action(page, 'main').press('Enter');
  }
  await expect(action(page, 'practise')).toHaveAttribute('href');
  const exercise = await action(page, 'practise').getAttribute('href');
  await expectFit(page, 'the ending');
  await action(page, 'review').click();
  await expect(page.locator('.review[data-done]')).toBeVisible();
  for (let index = 0; index < 6; index++) {
    await page.locator(`[data-index="${index}"]`).click();
    await expectFit(page, `the review of turn ${index + 1}`, 0.35);
  }
  await action(page, 'retry').click();
  await expectFit(page, 'trying again', 0.35);
  await page.goto(`./${exercise}`);
  await expect(page.locator('.practice [data-editing="left"]')).toBeVisible();
  await expectFit(page, 'the exercise', 0.35);
});

test('the lessons, the puzzles and the boards for study fit', async ({ page }) => {
  const lessons = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `tutorial/${number}`);
  for (const route of [
    ...lessons,
    'puzzles/starter',
    'puzzles/easy',
    'puzzles/daily/2026-09-27',
    'analysis',
    'analysis/startpos?setup',
    'workshop',
  ]) {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    await expect(
      page.locator('[data-editing="left"], [data-editing="right"], .setup, .workshop'),
    ).toBeVisible();
    await expectFit(page, route, (await page.locator('.lane').count()) === 4 ? 0.35 : 0);
  }
});

test('a notice moves nothing, and leaves the board, the controls and the menu free', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await openGame(page);
  await inPhase(page, 'editing');
  const before = await action(page, 'main').boundingBox();
  await page.evaluate(async () => {
    const { href } = document.querySelector('link[href$="/backend.js"]');
    (await import(href)).tell('kept', false);
  });
  const notice = await page.locator('[data-notice="unkept"]').boundingBox();
  expect(notice.y + notice.height).toBeLessThan((await page.locator('.field').boundingBox()).y);
  expect(await action(page, 'main').boundingBox()).toEqual(before);
  await action(page, 'menu').click();
  await expect(action(page, 'resign')).toBeInViewport();
});

test('a linked game fits, and held sideways so do its buttons and each form of sharing', async ({
  page,
}) => {
  await storeGame(page, { opponent: 'local', order: 'left-first' }, ['W@e1', 'F@f2']);
  await page.goto('./#/games');
  await page.goto(await shownLink(await share(page)));
  await expect(action(page, 'to-end')).toBeVisible();
  await expectFit(page, 'a linked game');
  await page.setViewportSize({ width: 740, height: 340 });
  for (const name of ['review', 'analyse', 'share'])
    await expect(action(page, name)).toBeInViewport({ ratio: 1 });
  const dialog = await share(page);
  for (const [form, last] of Object.entries({
    link: 'copy',
    picture: 'download',
    text: 'copy',
    record: 'download',
  })) {
    await choose(page, 'form', form);
    await expect(action(dialog, last)).toBeInViewport({ ratio: 1 });
  }
});

test('no step, prompt or hint moves the board or a control', async ({ page }) => {
  await openGame(page, { side: 'right' });
  for (const [width, height] of [
    [360, 560],
    [660, 393],
  ]) {
    await page.setViewportSize({ width, height });
    await inPhase(page, 'editing');
    const places = () =>
      Promise.all(
        [cell(page, 'f1'), recruit(page, 'P'), action(page, 'hint'), action(page, 'main')].map(
          (el) => el.boundingBox(),
        ),
      );
    const before = await places();
    await action(page, 'hint').press('Enter');
    await expect(page.locator('.advice')).toHaveAttribute('data-stage');
    await expect(page.locator('.advice')).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
    await makeSteps(page, 'W@f2');
    await cell(page, 'f2').click();
    await expect(page.locator('.prompt[data-refused]')).toBeVisible();
    expect(await places()).toEqual(before);
    await action(page, 'undo').click();
  }
});

test('large text cuts no label, and twelve rounds can be read', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const long = await storeGame(
    page,
    { opponent: 'local', rounds: 12, order: 'left-first' },
    TWELVE_ROUNDS,
  );
  for (const size of ['100%', '150%', '200%']) {
    await openGame(page);
    await inPhase(page, 'editing');
    await page.evaluate(
      (size) => document.documentElement.style.setProperty('font-size', size),
      size,
    );
    expect.soft(await page.evaluate(misfits, { mayScroll: true }), size).toEqual([]);
    await page.goto(`./#/game/${long}`);
    await playToEnd(page);
    await expect(page.locator('.chart-round')).toHaveCount(12);
    expect
      .soft(await page.evaluate(misfits, { mayScroll: true }), `the result at ${size}`)
      .toEqual([]);
  }
});

test('in forced colours the grid, the zones and the chosen option are visible', async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const style = (el, name) => el.evaluate((el, name) => getComputedStyle(el)[name], name);
  await page.goto('./#/friend');
  const [chosen, other] = [
    page.locator('.choice:has([name="way"]:checked)'),
    page.locator('.choice').first(),
  ];
  expect(await style(chosen, 'backgroundColor')).not.toBe(await style(other, 'backgroundColor'));
  await openGame(page);
  expect([
    await style(cell(page, 'e1'), 'borderTopStyle'),
    await style(cell(page, 'b1'), 'borderTopStyle'),
  ]).toEqual(['solid', 'dotted']);
});
