// What the clocks show while a connection or the server is in trouble.

import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from './support/fixtures.js';
import { seatTwo, test } from './support/friends.js';
import { inPhase, playTurn } from './support/play.js';

const CLOCK = { clock: { seconds: 3000 } };
const LOST = 'No connection. Your clock may be running.';
const note = (page) => page.locator('.clocks small');
const faces = (page) => page.locator('[data-clock]');

/** Starts the clocks. Ben is then to play. */
async function begun(newcomer) {
  const { ada, ben } = await seatTwo(newcomer, CLOCK);
  await playTurn(ada, 'W@e1');
  await playTurn(ben, 'F@f1');
  await expect(ben.locator('[data-phase="editing"][data-round="2"]')).toBeVisible();
  return { ada, ben };
}

test('a silent connection is told within 5 s of the page’s time, and mended', async ({
  newcomer,
}) => {
  const { ada, ben } = await begun(newcomer);
  let isSilent = false;
  let pings = 0;
  await ada.clock.install();
  await ada.route(/\/(ui|healthz)/, (route) => isSilent || route.continue());
  await ada.routeWebSocket(/live$/, (socket) => {
    let isDead = false;
    socket.connectToServer().onMessage((message) => {
      isDead ||= isSilent;
      if (isDead) return;
      if (message === 'ping') pings++;
      socket.send(message);
    });
  });
  await ada.reload();
  await expect.poll(() => pings).toBeGreaterThan(1);
  await ada.clock.pauseAt(await ada.evaluate(() => Date.now() + 60_000));
  isSilent = true;
  await playTurn(ben, 'W@f2');
  await ada.clock.runFor(5000);
  await expect(note(ada)).toHaveText(LOST);
  await expect(faces(ada)).toHaveText(['–:––', '–:––']);
  await expect(ada.getByText('not answering')).toBeVisible();

  isSilent = false;
  await ada.clock.resume();
  await inPhase(ada, 'editing');
  await expect(note(ada)).toHaveText('');
  await expect(faces(ada).first()).toHaveAttribute('data-running');
});

test('after a restart the clocks wait for the friend', async ({ newcomer, server }) => {
  const { ada, ben } = await begun(newcomer);
  const address = ben.url();
  await ben.goto('about:blank');
  await server.kill();
  await expect(note(ada)).toHaveText(LOST);
  await server.start(server.port);
  await expect(note(ada)).toContainText('The clocks wait for both players');
  await expect(ada.locator('[data-clock][data-running]')).toHaveCount(0);
  await ben.goto(address);
  await expect(faces(ada).last()).toHaveAttribute('data-running');
  await expect(note(ada)).toHaveText('');
});

test('the clocks stand while the server cannot save, and go on without a tap', async ({
  newcomer,
  server,
}) => {
  const { ada } = await begun(newcomer);
  const database = join(server.folder, 'feldzug.db');
  const elsewhere = join(server.folder, 'elsewhere');
  renameSync(database, elsewhere);
  try {
    await expect(note(ada)).toHaveText('The clocks are stopped: the server cannot save.');
  } finally {
    renameSync(elsewhere, database);
  }
  await expect(faces(ada).last()).toHaveAttribute('data-running');
});
