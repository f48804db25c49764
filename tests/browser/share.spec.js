// Links that hold a game, and the Share dialog.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { answer } from './support/exercise.js';
import { expect, expectUsable } from './support/fixtures.js';
import { invite, shownLink, test } from './support/friends.js';
import { action } from './support/hands.js';
import { hurry, inPhase, openGame, storeGame, unitOn } from './support/play.js';
import { askAs } from './support/server.js';
import { choose, share } from './support/share.js';
import { SINGLE_FILE } from './support/site.js';

test.beforeEach(({ context }) => hurry(context));

const TURNS = ['F@d2', 'W@f2', 'f2-f3,P@g2', 'W@e3,d2-e2', 'P@e1,e2=W', 'F@f1'];
const WINNABLE = '....:..../....:FF../....:..../....:.... 8/8 l 1:0 -:2 alternating';

async function listWatchedGame(page, settings = {}) {
  const id = await storeGame(
    page,
    { opponent: 'local', rounds: 3, name: 'Zoë', ...settings },
    TURNS,
  );
  await askAs(page, 'command', { id, seen: { round: 3 } });
  await page.goto('./#/games');
}

async function gameLink(page) {
  await listWatchedGame(page);
  const dialog = await share(page);
  await choose(page, 'subject', 'game');
  return shownLink(dialog);
}

test('a game’s link spoils nothing in another browser, and leads on to review, analysis and play', async ({
  page,
  newcomer,
}) => {
  const [link, other] = [await gameLink(page), await newcomer()];
  await expectUsable(page);
  await other.goto(link);
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Zoë vs Right');
  await expect(other.locator('.board .unit')).toHaveCount(0);
  await expect(other.getByRole('main')).not.toContainText('wins');
  await expectUsable(other);
  for (const _ of [1, 2]) await other.keyboard.press('ArrowRight');
  await expect(other.locator('.prompt')).toHaveText(
    'Right: Water placed on f2. Round 1: Zoë +0, Right +1.',
  );

  await action(other, 'play-on').click();
  await inPhase(other, 'editing');
  await expect(unitOn(other, 'd2')).toBeVisible();
  await other.goBack();
  await action(other, 'forward').click();
  await action(other, 'analyse').click();
  await expect(other).toHaveURL(/analysis.*at=1$/);
  await other.goBack();
  await action(other, 'to-end').click();
  await expect(other.locator('.prompt')).toHaveText('Right wins · Zoë 1, Right 3');
  await action(other, 'review').click();
  await expect(other.locator('.turn-list .grade')).toHaveCount(6);
});

test('a result is one line behind one button, which opens its link when it is pasted back', async ({
  page,
}) => {
  await listWatchedGame(page, { headStart: 2 });
  await action(page, 'share').click();
  const dialog = page.getByRole('dialog');
  const text = await dialog.locator('textarea').inputValue();
  expect(text.split('\n')[0]).toBe('🟪🟨🟪 3:3 · Feldzug: 🟨 Zoë – 🟪 Right · Head start: Zoë +2');
  await expect(dialog.locator('.button:visible, summary:visible, .choice')).toHaveText(['Copy']);
  await action(page, 'share-more').click();
  await choose(page, 'form', 'text');
  await expect(dialog.locator('textarea')).toHaveValue(/Zoë 3 : 3 Right/);
  await choose(page, 'subject', 'game');
  await expect(dialog.locator('textarea')).toHaveValue(/Round 1\/3 · Zoë 2 : 0 Right/);
  await choose(page, 'form', 'picture');
  await expect(dialog.getByRole('img')).toHaveAccessibleName(/Round 1\/3 · Zoë 2 : 0 Right/);
  for (const pasted of [text, text.replaceAll('\n', ' ')]) {
    await page.goto('./#/');
    await page.locator('[name="link"]').evaluate((field, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, pasted);
    await action(page, 'to-end').click();
    await expect(page.locator('.prompt')).toHaveText('A draw · Zoë 3, Right 3');
  }
});

test('a link survives a chat, is taken from any address, and is refused when it is cut', async ({
  page,
}) => {
  const link = await gameLink(page);
  const [base, route] = link.split('#');
  const tails = ['.', ')', '/', '%20', '?utm_source=x', '/?utm_source=x&fbclid=y).', '“'];
  for (const mangled of [
    ...tails.map((tail) => link + tail),
    `${base}#${encodeURIComponent(route)}`,
    `${base}%23${route}`,
    `${base}?utm_source=x#${route}`,
  ]) {
    // The page is loaded anew for each kind of change, but not for each tail.
    await page.goto(mangled.startsWith(link) && !mangled.endsWith('.') ? './#/' : 'about:blank');
    await expect(page.locator('.linked')).toHaveCount(0);
    await page.goto(mangled, { waitUntil: 'commit' });
    await expect(page.locator('.linked'), mangled).toBeVisible();
  }
  for (const [screen, field, submit] of [
    ['analysis', '#position', 'load'],
    ['games/files', '#import-text', 'import'],
  ]) {
    await page.goto(`./#/${screen}`);
    await page.locator(field).fill(`(https://elsewhere.example/feldzug/#${route}).`);
    await action(page, submit).click();
    await expect(page.locator('.linked')).toBeVisible();
  }
  await page.goto(link.slice(0, -3));
  await expect(page.getByRole('heading')).toContainText('cut short or has been changed');
});

test('an invitation survives a chat too', async ({ page, newcomer }) => {
  const [link, ben] = [await invite(page), await newcomer()];
  for (const mangled of [
    `${link}).`,
    `${link}?utm_source=x`,
    link.replace(/#.*/, encodeURIComponent),
  ]) {
    await ben.goto('about:blank');
    await ben.goto(mangled);
    await expect(ben.getByRole('heading')).toHaveText('Ada invites you to a game');
  }
  await action(ben, 'join').click();
  await inPhase(ben, 'waiting');
});

test('an address with + for spaces and one bad turn keeps the turns before it', async ({
  page,
}) => {
  await page.goto(
    './#/analysis/....:..../....:..../....:....+1/8+l+0:0+-:-+alternating?turns=W@e1%3BF@f1;F@f1;W@e2&at=4&utm_source=x',
  );
  await expect(page.locator('.pager')).toContainText('After turn 2 of 2');
  await expect(page.locator('#position-fault')).toContainText(/turn 3.*f1 is taken/);
});

test('on this computer a link has no address and is pasted on the first screen, until an address is set', async ({
  page,
}) => {
  await gameLink(page);
  const link = await page.locator('.link-field input').inputValue();
  expect(link).toMatch(/^feldzug\.html#\/g\/\w+$/);
  await action(page, 'copy').click();
  await page.goto('./#/');
  await expect(action(page, 'play')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zoë vs Right');
  await page.goto('./#/');
  await page.locator('[name="link"]').fill(link);
  await action(page, 'open-link').click();
  await expect(page.locator('.linked')).toBeVisible();
  await share(page);
  await page.getByText('Address that links carry').click();
  for (const [address, shown] of [
    ['javascript:alert(1)', '[role="alert"]:text("no address that others")'],
    ['localhost:8347', '[role="alert"]:text("no address that others")'],
    [
      'spiele.example/feldzug/#/games',
      '.link-field [value^="https://spiele.example/feldzug/#/g/"]',
    ],
  ]) {
    await page.locator('[name="address"]').fill(address);
    await action(page, 'save-address').click();
    await expect(page.locator(shown)).toBeVisible();
  }
  await expect(page.locator('[data-notice="no-address"]')).toHaveCount(0);
});

test('the picture, both diagrams and the share sheet show the game, and a diagram is read back', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async (data) => (window.shared = data),
    }),
  );
  const link = await gameLink(page);
  await action(page, 'sheet').click();
  expect((await page.evaluate(() => window.shared)).text).toBe(
    `Open any Feldzug, and paste this link on its first screen:\nfeldzug.html${new URL(link).hash}`,
  );
  await choose(page, 'subject', 'result');
  await choose(page, 'form', 'picture');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    action(page, 'download').click(),
  ]);
  expect(
    readFileSync(await download.path())
      .subarray(1, 4)
      .toString(),
  ).toBe('PNG');
  const colourOnF1 = await page.locator('.sharing img').evaluate((image) => {
    const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(612, 100, 1, 1).data];
  });
  expect(colourOnF1).toEqual([255, 95, 56, 255]);
  await choose(page, 'form', 'text');
  await choose(page, 'style', 'chat');
  const text = page.getByRole('dialog').locator('textarea');
  await expect(text).toHaveValue(/Zoë 1 : 3 Right {2}\n💥⬜⬜⬜🌱🟦🔥⬜⬜⬜🏰 {2}\n/);
  const chat = await text.inputValue();
  await choose(page, 'style', 'forum');
  await expect(text).toHaveValue(/\nx · · · P \| F · · · B 1 {2}\n/);
  const forum = await text.inputValue();
  await page.keyboard.press('Escape');
  for (const diagram of [chat, forum]) {
    await page.goto('./#/games/files');
    await page.locator('#import-text').fill(diagram);
    await action(page, 'import').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zoë vs Right');
  }
});

test('a sealed turn is in no link', async ({ page }) => {
  await openGame(page, { order: 'hidden', opponent: 'local' }, ['W@e1', 'F@f1', 'P@e2']);
  await action(page, 'menu').click();
  await page.goto(await shownLink(await share(page)));
  await expect(page.locator('.pager')).toContainText('of 2');
});

test('a position becomes a puzzle if it is won, and otherwise the dialog says why not', async ({
  page,
}) => {
  for (const [position, why] of [
    ['startpos', 'not in the last round'],
    [WINNABLE.replace('1:0', '0:9'), 'the side to play loses'],
    [WINNABLE, null],
  ]) {
    await page.goto(`./#/analysis/${position.replaceAll(' ', '_')}`);
    await expect(page.locator('#position')).toHaveValue(
      position === 'startpos' ? /1\/8/ : position,
    );
    await share(page);
    await choose(page, 'subject', 'puzzle');
    await expect(page.getByRole('dialog')).toContainText(why ?? 'not its solution');
  }
  await page.goto(await shownLink(page.getByRole('dialog')));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('A shared puzzle');
  await answer(page, 'W@e2', 'solved');
});

test('a solved daily puzzle gives a line to post, whose link leads to that day', async ({
  page,
  newcomer,
}) => {
  const { solution, board } = await askAs(page, 'puzzle', { named: { daily: '2026-01-02' } });
  const { legal } = await askAs(page, 'draft', { position: board.text, steps: [] });
  await page.goto('./#/puzzles/daily/2026-01-02');
  await answer(page, legal.find(({ kind }) => kind === 'place').text, 'failed');
  await page.reload();
  await answer(page, solution.text, 'solved');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('solved');
  const [line, , bare] = (await (await share(page)).locator('textarea').inputValue()).split('\n');
  const link = page.url().replace(/#.*/, bare.replace('feldzug.html', ''));
  await choose(page, 'form', 'record');
  const record = await page
    .getByRole('dialog')
    .locator('textarea[aria-label="The game as text"]')
    .inputValue();
  expect(line).toMatch(/^🟥🟩 Feldzug puzzle: January 2, 2026 · \w+ · solved in 2 tries$/u);
  const other = await newcomer();
  await other.goto(link);
  await inPhase(other, 'editing');
  await expect(other).toHaveURL(/puzzles\/daily\/2026-01-02$/);
  for (const [pasted, place] of [
    [`${line}\n${link}`, /puzzles\/daily\/2026-01-02$/],
    [record, /puzzles\/daily\/2026-01-02$/],
    ['....:..../....:..../...W:...._1/8_r_0:0_-:-_alternating', /analysis\/.*W/],
    [`1. W@e1 F@f1\nAnd a puzzle: ${link}`, /#\/review\//],
    ['Try this one: https://example.org/#/puzzles/hard/3', /puzzles\/hard\/3$/],
  ]) {
    await other.goto('./#/games/files');
    await other.locator('#import-text').fill(pasted);
    await expect(other.locator('.import').getByText(/^(Open|This is what it says)$/)).toBeVisible();
    await action(other, 'import').click();
    await expect(other).toHaveURL(place);
  }
});

test('a page on a web space uses its own address, and the single file the one that is built in @site', async ({
  page,
  host,
}) => {
  const position = '#/analysis/startpos';
  const built = readFileSync(new URL(SINGLE_FILE), 'utf8').replace(
    'data-static',
    '$& data-address="https://built.example/"',
  );
  await page.route('https://spiele.example/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: built }),
  );
  const copy = test.info().outputPath('feldzug.html');
  writeFileSync(copy, built);
  for (const [address, carried] of [
    ['https://spiele.example/feldzug/', 'https://spiele.example/feldzug/'],
    [pathToFileURL(copy).href, 'https://built.example/'],
    [SINGLE_FILE, 'feldzug.html'],
    [host.url, 'feldzug.html'],
  ]) {
    await page.goto(address + position);
    expect(
      (await (await share(page)).locator('.link-field input').inputValue()).split('#/g/')[0],
    ).toBe(carried);
  }
});

test('a name stays text in the diagram and the record', async ({ page }) => {
  await storeGame(page, { opponent: 'local', name: '[img]x[/img]' }, ['W@e1']);
  await page.goto('./#/games');
  for (const form of ['text', 'record']) {
    await expect((await share(page, form)).locator('textarea')).toHaveValue(
      /(［|\\u005b)img.+x(［|\\u005b)\/img/,
    );
    await page.keyboard.press('Escape');
  }
});
