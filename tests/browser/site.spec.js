// What only the static site and the single file have: offline use, versions, and workers.
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, expectUsable, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import {
  hurry,
  inPhase,
  makeSteps,
  openGame,
  playToEnd,
  playTurn,
  stored,
  unitOn,
} from './support/play.js';
import { askCore, installed, SINGLE_FILE, SITE } from './support/site.js';

test.beforeEach(({ context }) => hurry(context));

test('the same seed gives the same turns as the binary @site', async ({ server }) => {
  test.slow();
  for (const opponent of ['novice', 'classic', 'adept', 'expert', 'master']) {
    for (const order of ['alternating', 'hidden']) {
      const settings = { opponent, order, side: 'right', rounds: 3 };
      const entries = [];
      const [own, served] = [
        await askCore(entries, 'create', settings),
        await server.ask('create', settings),
      ];
      for (const [index, turn] of ['W@f1', 'F@g2', 'P@h3', null].entries()) {
        await askCore(entries, 'computer', { id: own.id });
        const { turns, waitingFor } = await askCore(entries, 'computer', { id: own.id });
        const view = () => server.ask('game', { id: served.id });
        await expect
          .poll(view, { message: `${opponent} ${order}`, intervals: [20] })
          .toMatchObject({ turns, waitingFor });
        if (!turn) break;
        await askCore(entries, 'command', { id: own.id, turn: { round: index + 1, turn } });
        await server.ask('command', { id: served.id, turn: { round: index + 1, turn } });
      }
    }
  }
});

test('the single file plays, thinks and remembers, with no request @site', async ({ page }) => {
  const requests = [];
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  await page.goto(SINGLE_FILE);
  await action(page, 'ladder').click();
  await page.getByRole('button', { name: 'Master, no head start' }).click();
  await playTurn(page, 'W@f1');
  await inPhase(page, 'campaign-ready');
  await page.reload();
  await inPhase(page, 'campaign-ready');
  expect(requests).toEqual([SINGLE_FILE, SINGLE_FILE]);
});

test('after the first visit everything works offline @site', async ({ page, host }) => {
  await page.goto('./');
  await installed(page);
  host.remove();
  await page.goto('./?from=home-screen');
  await openGame(page, { opponent: 'expert', rounds: 1 });
  await playToEnd(page);
  await action(page, 'review').click();
  await expect(page.locator('.review[data-done]')).toBeVisible();
  await page.goto('./#/puzzles');
  await inPhase(page, 'editing');
  const sizes = await page.evaluate(async () => {
    const { icons } = await (await fetch(document.querySelector('[rel="manifest"]').href)).json();
    return Promise.all(
      icons.map(
        async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width,
      ),
    );
  });
  expect(sizes).toEqual([192, 512]);
  const { errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
});

/** A copy of the site whose script has another name, and whose page has another title. */
function nextVersion() {
  const folder = mkdtempSync(join(tmpdir(), 'feldzug-'));
  cpSync(SITE, folder, { recursive: true });
  const script = readdirSync(folder).find((name) => /^feldzug-.*\.js$/.test(name));
  renameSync(join(folder, script), join(folder, 'feldzug-next.js'));
  for (const name of ['index.html', 'service-worker.js']) {
    const text = readFileSync(join(folder, name), 'utf8').replaceAll(script, 'feldzug-next.js');
    writeFileSync(
      join(folder, name),
      text.replace('<title>Feldzug', '<title>Next').replaceAll('revision:"', 'revision:"next'),
    );
  }
  return folder;
}

/** Looks for a new version, and tells what became of it. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    while (worker.state === 'installing')
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

test('a new version is offered only once it is whole, and keeps the game and its steps @site', async ({
  page,
  host,
}) => {
  await openGame(page, { order: 'left-first', opponent: 'local' }, ['W@e1']);
  await installed(page);
  await inPhase(page, 'editing');
  await makeSteps(page, 'P@g2');
  const next = nextVersion();
  for (const [name, stale] of [
    ['feldzug-next.js', '// cut short'],
    ['index.html', readFileSync(join(SITE, 'index.html'))],
  ]) {
    const whole = readFileSync(join(next, name));
    writeFileSync(join(next, name), stale);
    host.folder = next;
    expect(await lookForUpdate(page)).toBe('redundant');
    writeFileSync(join(next, name), whole);
  }
  await expect(action(page, 'update')).toHaveCount(0);
  expect(await lookForUpdate(page)).toBe('installed');
  await page.reload();
  await expect(page).toHaveTitle('Feldzug');
  await expect(action(page, 'update')).toBeVisible();
  await expectUsable(page);
  host.remove();
  await action(page, 'update').click();
  await expect(page).toHaveTitle('Next');
  for (const cell of ['e1', 'g2']) await expect(unitOn(page, cell)).toBeVisible();
  rmSync(next, { recursive: true });
});

test('a damaged file in the HTTP cache does not block a new version @site', async ({
  page,
  host,
}) => {
  host.headers = (name) => (name === 'feldzug-next.js' ? { 'Cache-Control': 'max-age=9999' } : {});
  await page.goto('./');
  await installed(page);
  host.folder = nextVersion();
  host.send = (response, body, name) => response.end(name === 'feldzug-next.js' ? '// cut' : body);
  expect(await lookForUpdate(page)).toBe('redundant');
  host.send = (response, body) => response.end(body);
  expect(await lookForUpdate(page)).toBe('installed');
  rmSync(host.folder, { recursive: true });
});

test('an open tab can show every screen after its files are gone @site', async ({
  browser,
  host,
}) => {
  const page = await browser.newPage({ baseURL: host.url, serviceWorkers: 'block' });
  const missing = new Set(readdirSync(SITE).filter((name) => /^(screen|chunk)-/.test(name)));
  page.on('requestfinished', (request) => missing.delete(request.url().split('/').at(-1)));
  await page.goto('./');
  await expect.poll(() => [...missing]).toEqual([]);
  host.remove();
  await page.goto('./#/tutorial');
  await inPhase(page, 'editing');
  await page.close();
});

test('a take-back or leaving the screen ends a search @site', async ({ page }) => {
  // A search never begins, and its worker keeps saying that it is alive. So only the page can end
  // it.
  await page.addInitScript(() => {
    const { postMessage, terminate } = Worker.prototype;
    window.searching = new Set();
    Worker.prototype.postMessage = function (call) {
      if (call.name !== 'think') return postMessage.call(this, call);
      window.searching.add(this);
      setInterval(() => this.onmessage({ data: { isAlive: true } }), 100);
    };
    Worker.prototype.terminate = function () {
      window.searching.delete(this);
      terminate.call(this);
    };
  });
  const searches = () => page.evaluate(() => window.searching.size);
  await openGame(page, { opponent: 'master' });
  for (const leave of [action(page, 'take-back'), page.locator('.brand')]) {
    await playTurn(page, 'W@e1');
    await expect(page.locator('.prompt[data-busy]')).toHaveText('Master is thinking …');
    await expect.poll(searches).toBe(1);
    await leave.click();
    await expect.poll(searches).toBe(0);
  }
});

test('what needs a server is left out, with a word on how to get it @site', async ({ page }) => {
  for (const route of ['friend', 'join/a/b', 'seat/a/b']) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('main')).toContainText('feldzug serve');
    await expect(page.locator('[name="way"][value="friend"], [data-action="room"]')).toHaveCount(0);
  }
});

test('a browser without WebAssembly is told so @site', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await expect(page.locator('body > p')).toHaveText([/needs WebAssembly/, /braucht WebAssembly/]);
});

test('records move both ways between the site and the server @site', async ({ page, server }) => {
  const { id } = await server.ask('create', { opponent: 'local', name: 'Jürgen' });
  await server.ask('command', { id, turn: { round: 1, turn: 'F@d2' } });
  const record = await server.ask('record', { id, zone: [] });
  await openGame(page, { rounds: 1 });
  await playToEnd(page);
  const { turns } = await stored(page);
  await page.goto('./#/games/files');
  await page.getByRole('textbox').fill(record);
  await expect(page.locator('.import .tags')).toContainText('Jürgen');
  await action(page, 'import').click();
  await expect(page.locator('.review .tags')).toContainText('Jürgen');
  await page.goto('./#/games/files');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download all' }).click(),
  ]);
  const { ids } = await server.ask('import', { text: readFileSync(await download.path(), 'utf8') });
  expect((await server.ask('game', { id: ids[0] })).turns).toEqual(turns);
  expect(await server.ask('record', { id: ids[1], zone: [] })).toBe(record);
});
