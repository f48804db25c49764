// Every screen with a board fits its window, in large text and in forced colours too.
import { expect, test } from './support/fixtures.js';
import { shownLink } from './support/friends.js';
import { action, cell, recruit } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playToEnd, storeGame } from './support/play.js';
import { choose, share } from './support/share.js';

test.beforeEach(({ context }) => hurry(context));
test.use({ locale: 'de-DE' });

const SIZES = [
  [360, 640],
  [390, 844],
  [740, 340],
  [844, 390],
  [667, 375],
  [768, 1024],
  [900, 620],
  [1024, 600],
  [1280, 720],
];

/** Runs in the page: what of the play is outside the window, or cut, or too small. */
function misfits({ mayScroll }) {
  const faults = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((el) =>
      el.checkVisibility({ visibilityProperty: true }),
    );
  for (const el of shown(
    '.field, .scoreboard, .prompt, .exercise-head, .play :is(.tool, .main, .hint-button), .review-bar, .verdict',
  )) {
    const { top, bottom, left, right } = el.getBoundingClientRect();
    const isResultsBoard = el.matches('[data-phase="over"] .field');
    if (
      left < 0 ||
      right > innerWidth + 0.5 ||
      (!mayScroll && !isResultsBoard && (top < 0 || bottom > innerHeight + 0.5))
    )
      faults.push(`${el.className} is out of view`);
  }
  for (const el of shown('.tool, .who > *, .button, .choice, .chart-round b, .legend span')) {
    if (el.scrollWidth > el.clientWidth + 1) faults.push(`"${el.textContent}" is cut`);
  }
  for (const el of shown('.cell')) {
    const [box, art] = [
      el.getBoundingClientRect(),
      el.querySelector('.unit .art')?.getBoundingClientRect(),
    ];
    if (Math.min(box.width, box.height) < 36) faults.push('cells are too small');
    if (art && art.height > box.height + 1) faults.push('units spill over');
  }
  const [field, head] = ['.field', '.exercise-head'].map((selector) =>
    document.querySelector(selector)?.getBoundingClientRect(),
  );
  if (head && head.left < field.right && head.bottom > field.top)
    faults.push('the task covers the board');
  if (
    innerHeight < 400 &&
    !head &&
    !mayScroll &&
    !document.querySelector('.verdict') &&
    field.height < innerHeight - 60
  )
    faults.push('the board is low');
  return [...new Set(faults)];
}

async function expectFit(page, name) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(misfits, {}), `${name} at ${width}×${height}`).toEqual([]);
  }
}

const TWELVE_ROUNDS = 'edc'
  .split('')
  .flatMap((column) => [1, 2, 3, 4].map((row) => [column, row]))
  .flatMap(([column, row]) => [`W@${column}${row}`, `F@${'fgh'['edc'.indexOf(column)]}${row}`]);

test('a game fits with any number of rows, and so does its result', async ({ page }) => {
  for (const rows of [3, 4, 6]) {
    await openGame(page, { rows, rounds: 1 });
    await inPhase(page, 'editing');
    await makeSteps(page, 'W@e1');
    await expectFit(page, `${rows} rows`);
  }
  await action(page, 'main').click();
  await playToEnd(page);
  await expectFit(page, 'the result');
  await action(page, 'review').click();
  await expect(page.locator('.review[data-done]')).toBeVisible();
  await expectFit(page, 'the review');
  await action(page, 'retry').click();
  await expectFit(page, 'trying again');
});

/** Runs in the page: badges, notices and scores that lie over each other, or are cut. */
function overlaps() {
  const all = [
    ...document.querySelectorAll(
      '.score, .who b, .base span, .mark-place, .mark-convert, .mark-becomes, .mark-order, .notice, .offer, .hint-text',
    ),
  ];
  const boxes = all
    .map((el) => ({ el, box: el.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0 && box.height > 0);
  const meets = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap(({ el, box }, index) => [
    ...(box.left < 0 || box.right > innerWidth || el.scrollWidth > el.clientWidth + 1
      ? [`${el.className} is cut`]
      : []),
    ...boxes
      .slice(index + 1)
      .filter((other) => meets(box, other.box))
      .map((other) => `${el.className} meets ${other.el.className}`),
  ]);
}

test('on a phone the board is the largest thing, and nothing covers a score or a badge', async ({
  page,
}) => {
  const lanes = ['WWWW:....', '....:FFFF', '.P..:....', '....:....', '....:....', '....:....'];
  for (const [rows, sizes] of [
    [
      4,
      [
        [360, 560],
        [393, 660],
        [412, 780],
        [450, 760],
        [768, 1024],
        [1280, 720],
      ],
    ],
    [
      6,
      [
        [375, 553],
        [320, 568],
        [568, 320],
      ],
    ],
  ]) {
    await openGame(page, {
      position: `${lanes.slice(0, rows).join('/')} 7/8 l 123:456 1:2 alternating`,
    });
    await inPhase(page, 'editing');
    await makeSteps(page, 'F@b3');
    await cell(page, 'b3').click();
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expect.soft(action(page, 'main'), `${width}×${height}`).toBeInViewport({ ratio: 1 });
      await expect.soft(page.locator('.field')).toBeInViewport({ ratio: 0.999 });
      expect.soft(await page.evaluate(overlaps), `${width}×${height}`).toEqual([]);
      if (width < 420)
        expect
          .soft((rows * (await cell(page, 'e1').boundingBox()).height) / height)
          .toBeGreaterThan(0.35);
    }
  }
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('./#/puzzles/easy');
  await inPhase(page, 'editing');
  await expect(action(page, 'main')).toBeInViewport({ ratio: 1 });
  expect((4 * (await cell(page, 'e1').boundingBox()).height) / 560).toBeGreaterThan(0.35);
  await page.evaluate(async () => {
    const { href } = document.querySelector('link[href$="/backend.js"]');
    (await import(href)).tell('update', () => {});
  });
  await expect(action(page, 'update')).toBeVisible();
  expect(await page.evaluate(overlaps)).toEqual([]);
});

test('the lessons, the puzzles and the analysis board fit', async ({ page }) => {
  for (const route of [1, 2, 3, 4, 5, 6, 7, 8, 9]
    .map((number) => `tutorial/${number}`)
    .concat('puzzles/easy', 'analysis', 'analysis/startpos?setup')) {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    await expect(
      page.locator('[data-editing="left"], [data-editing="right"], .setup'),
    ).toBeVisible();
    await expectFit(page, route);
  }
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

test('a hint may scroll into view, but no step, prompt or hint moves the board or a control', async ({
  page,
}) => {
  await openGame(page, { side: 'right' });
  for (const [width, height] of [
    [360, 640],
    [740, 340],
  ]) {
    await page.setViewportSize({ width, height });
    await inPhase(page, 'editing');
    const places = () =>
      Promise.all(
        [cell(page, 'f1'), recruit(page, 'P'), action(page, 'hint'), action(page, 'main')].map(
          (el) => el.boundingBox(),
        ),
      );
    const [unasked, top] = [await places(), await page.evaluate(() => scrollY)];
    await action(page, 'hint').press('Enter');
    await expect(page.locator('.hint-text')).toHaveAttribute('data-stage');
    const [before, scrolled] = [await places(), (await page.evaluate(() => scrollY)) - top];
    expect(before).toEqual(unasked.map((box) => ({ ...box, y: box.y - scrolled })));
    await makeSteps(page, 'W@f2');
    await cell(page, 'f2').click();
    await expect(page.locator('.prompt[data-refused]')).toBeVisible();
    await expect(page.locator('.hint-text')).toHaveAttribute('data-stage');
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
  await page.goto('./');
  const [chosen, other] = [
    page.locator('.opponents .choice:has(:checked)'),
    page.locator('.choice').first(),
  ];
  expect(await style(chosen, 'backgroundColor')).not.toBe(await style(other, 'backgroundColor'));
  await openGame(page);
  expect([
    await style(cell(page, 'e1'), 'borderTopStyle'),
    await style(cell(page, 'b1'), 'borderTopStyle'),
  ]).toEqual(['solid', 'dotted']);
});
