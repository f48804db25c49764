import { expect, test } from './support/fixtures.js';
import { action, cell } from './support/hands.js';
import { hurry, inPhase, makeSteps, openGame, playTurn, stored } from './support/play.js';

test.beforeEach(async ({ context, page }) => {
  await hurry(context);
  await openGame(page);
  await inPhase(page, 'editing');
});

test('a reload before or during the campaign resumes and does not advance @both', async ({
  page,
}) => {
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  const { turns } = await stored(page);
  await page.reload();
  await inPhase(page, 'campaign-ready');
  // With its clock stopped, the campaign cannot end before the reload.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await action(page, 'main').click();
  await inPhase(page, 'campaign');
  await page.reload();
  await page.clock.resume();
  await inPhase(page, 'campaign-ready');
  expect(await stored(page)).toMatchObject({ turns, seen: 0 });
});

test('a double click plays once and does not start the campaign', async ({ page }) => {
  await makeSteps(page, 'W@e1');
  await action(page, 'main').dblclick();
  await inPhase(page, 'campaign-ready');
  expect((await stored(page)).turns.filter((turn) => turn === 'W@e1')).toHaveLength(1);
});

test('two tabs agree, also on a take-back @both', async ({ context, page }) => {
  const other = await context.newPage();
  await other.goto(page.url());
  await inPhase(other, 'editing');
  await playTurn(page, 'F@d2');
  await inPhase(other, 'campaign-ready');
  await expect(cell(other, 'd2')).toHaveAccessibleName(/^d2.*Fire/);
  await action(other, 'take-back').click();
  await inPhase(page, 'editing');
  await expect(cell(page, 'd2')).not.toHaveAccessibleName(/Fire/);
  expect(await stored(page)).toMatchObject({ turns: [], revision: 1 });
});

test('the page says that the server is gone, and recovers by itself', async ({ page, server }) => {
  await makeSteps(page, 'P@c3');
  await server.kill();
  await expect(page.getByText('not answering')).toBeVisible();
  await server.start(server.port);
  await expect(page.getByText('not answering')).toBeHidden();
  await action(page, 'main').click();
  await inPhase(page, 'campaign-ready');
  expect((await stored(page)).turns[0]).toBe('P@c3');
});

test('a browser finds its games on another port, and no other browser does', async ({
  page,
  server,
}) => {
  await playTurn(page, 'W@e1');
  await inPhase(page, 'campaign-ready');
  await server.kill();
  await server.start();
  await page.goto(server.url);
  await page.locator('a[href^="#/game/"]').click();
  await inPhase(page, 'campaign-ready');

  expect((await server.ask('list', { imported: true, skip: 0 })).games).toEqual([]);
});
