import { launchOptions } from './support/browser.js';
import { expect, watchFaults } from './support/fixtures.js';
import { invite, join, seatTwo, shownLink, test } from './support/friends.js';
import { action, keyboard } from './support/hands.js';
import { inPhase, makeSteps, playTurn, stored, unitOn } from './support/play.js';

/** Reloads a page with a first socket that stays open and says nothing. */
async function deafen(page) {
  let sockets = 0;
  await page.routeWebSocket(/live$/, (socket) => sockets++ > 0 && socket.connectToServer());
  await page.reload();
  await expect.poll(() => sockets).toBe(1);
}

test.describe('over plain HTTP', () => {
  test.use({ serverFlags: ['--public-url', 'http://feldzug.test'] });

  test('a friend is invited by keyboard, with the link copied', async ({ playwright, server }) => {
    const args = [
      ...launchOptions.args,
      '--no-proxy-server',
      `--host-resolver-rules=MAP feldzug.test 127.0.0.1:${server.port}`,
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const [ada, ben] = [await browser.newPage(), await browser.newPage()];
    const faults = watchFaults(ben.context(), watchFaults(ada.context()));
    const hands = keyboard(ada);
    await ada.goto('http://feldzug.test/');
    expect(await ada.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    for (const name of ['friend', 'invite', 'copy']) await hands.press(action(ada, name));
    await expect(ada.getByText('Copied.')).toBeVisible();
    await expect(action(ada, 'copy')).toBeFocused();
    await expect(ada.locator('[data-notice="loopback"]')).toHaveCount(0);

    await ben.setContent('<input>');
    await ben.locator('input').press('ControlOrMeta+v');
    const link = await ben.locator('input').inputValue();
    expect(link).toBe(await shownLink(ada));
    expect(link).toMatch(/^http:\/\/feldzug\.test\/#\/join\/[\w-]+\/[\w-]+$/);
    await join(ben, link);
    await playTurn(ada, 'W@e1', hands);
    await expect(unitOn(ben, 'e1')).toBeVisible();
    await browser.close();
    expect(faults).toEqual([]);
  });
});

test('the invitation follows the server to its new address', async ({ page, server }) => {
  const { hash } = new URL(await invite(page));
  const notice = page.locator('[data-notice="loopback"]');
  await expect(notice).toBeVisible();
  await server.kill();
  await expect(page.getByText('not answering')).toBeVisible();
  server.flags = ['--public-url', 'https://feldzug.test'];
  await server.start(server.port);
  await expect(notice).toHaveCount(0);
  expect(await shownLink(page)).toBe(`https://feldzug.test/${hash}`);
});

test('both pages catch up after a restart of the server', async ({ newcomer, server }) => {
  const { ada, ben } = await seatTwo(newcomer);
  await makeSteps(ada, 'W@e1');
  await expect(action(ada, 'main')).toHaveAttribute('aria-disabled', 'false');
  await server.kill();
  await action(ada, 'main').click();
  await expect(ben.getByText('not answering')).toBeVisible();
  await server.start(server.port);
  await playTurn(ben, 'F@f1');
  await inPhase(ada, 'campaign-ready');
  await expect(ada.locator('.presence')).toHaveText('Ben is here.');
});

for (const [occasion, wake] of Object.entries({
  'the phone wakes': (page) =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  'the network is back': (page) => page.evaluate(() => dispatchEvent(new Event('online'))),
  'the pings stay away': (page) => page.clock.fastForward(46_000),
})) {
  test(`a page with a dead connection catches up when ${occasion}`, async ({ newcomer }) => {
    const { ada, ben } = await seatTwo(newcomer);
    await ben.clock.install();
    await deafen(ben);
    await playTurn(ada, 'W@e1');
    await expect(ada.locator('.prompt')).toHaveText('Waiting for Ben …');
    await expect(ben).toHaveTitle('Feldzug');
    await wake(ben);
    await inPhase(ben, 'editing');
    await expect(ada.locator('.presence')).toHaveText('Ben is here.');
  });
}

test('a page that gets no socket says so, and still gets the turns', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer);
  await ben.routeWebSocket(/live$/, (socket) => socket.close());
  await ben.reload();
  await expect(ben.getByText('No live connection')).toBeVisible();
  await expect(ada.locator('.presence')).toHaveText('Ben is here.');
  await playTurn(ada, 'W@e1');
  await inPhase(ben, 'editing');
});

test('more tabs than a browser has connections for all follow the game', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer);
  const tabs = [ben];
  while (tabs.length < 7) {
    tabs.push(await ben.context().newPage());
    await tabs.at(-1).goto(ben.url());
    await inPhase(tabs.at(-1), 'waiting');
  }
  await playTurn(ada, 'W@e1');
  for (const tab of tabs) await expect(tab).toHaveTitle(/Your turn/);
  await playTurn(tabs.at(-1), 'F@f1');
  for (const tab of [ada, ...tabs]) await inPhase(tab, 'campaign-ready');
});

test('a turn that the server cannot take is explained and kept', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer);
  await ada.route('**/ask/draft', (route) => route.fulfill({ status: 429, body: 'slow down' }), {
    times: 1,
  });
  await makeSteps(ada, 'W@e1');
  await expect(ada.locator('[data-notice="error"]')).toContainText('Too many requests');
  for (const [status, error, text] of [
    [503, 'busy', 'The server is busy'],
    [429, 'rate_limited', 'Too many requests'],
    [507, 'storage', 'disk may be full'],
  ]) {
    await ada.route(
      /ask\/command/,
      (route) => route.fulfill({ status, json: { error, message: error } }),
      {
        times: 1,
      },
    );
    await action(ada, 'main').press('Enter');
    await expect(ada.locator('[data-notice="error"]')).toContainText(text);
    await expect(ada.locator('.prompt')).toContainText('it is kept');
    await expect(unitOn(ada, 'e1')).toBeVisible();
  }
  await action(ada, 'main').press('Enter');
  await inPhase(ben, 'editing');
  expect((await stored(ben)).turns).toEqual(['W@e1']);
});
