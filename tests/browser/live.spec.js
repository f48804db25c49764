// Clocks on the page, and a whole evening in a room.

import { readFileSync } from 'node:fs';
import { cellShare, misfits } from './support/fit.js';
import { expect, expectUsable } from './support/fixtures.js';
import { join, resign, seatTwo, shownLink, test } from './support/friends.js';
import { action, setRounds } from './support/hands.js';
import { inPhase, makeSteps, playToEnd, playTurn, stored } from './support/play.js';
import { Server } from './support/server.js';

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
const face = (page, side) => page.locator(`[data-clock="${side}"]`);

test('no clock is the default, and one’s own times reach the friend', async ({ newcomer }) => {
  const [ada, ben] = [await newcomer(), await newcomer()];
  await ada.goto('./#/friend');
  await expect(ada.locator('[name="clock"]:checked')).toHaveValue('none');
  await ada.locator('.choice:has([value="own"])').click();
  await ada.locator('[name="minutes"]').fill('1.5');
  await expectUsable(ada);
  await action(ada, 'invite').click();
  const link = await shownLink(ada);
  await ben.goto(link);
  await expect(ben.locator('.terms')).toContainText('Clock: 90 sec each, plus 15 sec a turn');
  await join(ben, link);
  await expect(face(ben, 'right')).toHaveText('1:30');
  await expectUsable(ben);
  await ben.setViewportSize({ width: 360, height: 560 });
  expect(await ben.evaluate(misfits, {})).toEqual([]);
  expect(await ben.evaluate(cellShare)).toBeGreaterThanOrEqual(0.42);
});

test('a campaign starts by itself, time is short once, and an unconfirmed turn loses on time', async ({
  newcomer,
}) => {
  const { ada, ben } = await seatTwo(newcomer, { clock: { seconds: 10 } });
  await playTurn(ada, 'W@e1');
  await playTurn(ben, 'F@f1');
  await expect(ben.locator('[data-phase="editing"][data-round="2"]')).toBeVisible();
  await makeSteps(ben, 'W@f2');
  await expect(ben.locator('.clocks small')).toHaveText('Your turn counts only once you end it.');
  await expect(ben.locator('.ending')).toHaveText('You lost on time');
  await expect(ben.getByRole('log').getByText(/seconds? left/)).toHaveCount(1);
  await expect(ada.locator('.ending')).toHaveText('Ben lost on time');
  await expect(face(ada, 'right')).toHaveText('0:00');
  await action(ada, 'share').click();
  await ada.goto(await shownLink(ada));
  await action(ada, 'to-end').click();
  await expect(ada.locator('.prompt')).toContainText('Ben lost on time');
  await ada.goto('./#/games');
  await expect(ada.locator('.stored li')).toContainText('Ben lost on time');
});

test('the time is right on a device whose clocks are wrong, and jump', async ({ newcomer }) => {
  const { ada, ben } = await seatTwo(newcomer, { clock: { seconds: 3000 } });
  await ben.addInitScript(() => {
    const [wall, steady] = [Date.now, performance.now.bind(performance)];
    window.errors = { wall: -86_400_000, steady: 0 };
    Date.now = () => wall() + errors.wall;
    performance.now = () => steady() + errors.steady;
  });
  await ben.reload();
  await playTurn(ada, 'W@e1');
  await playTurn(ben, 'F@f1');
  // A steady clock that falls behind is what a sleep looks like.
  for (const change of [{}, { wall: 7_200_000 }, { steady: -1_200_000 }]) {
    await ben.evaluate((change) => Object.assign(errors, change), change);
    const shown = await face(ben, 'right').textContent();
    await expect(face(ben, 'right')).not.toHaveText(shown);
    await expect(face(ben, 'right')).toHaveText(/^4[89]:\d\d$/);
  }
});

test('an evening with five phones, a late joiner, a drop-out and a restart', async ({
  newcomer,
}) => {
  test.slow();
  const server = await new Server().start();
  const open = (options) => newcomer({ baseURL: server.url, ...options });
  try {
    const teacher = await open();
    await teacher.goto('./#/friend');
    await action(teacher, 'room').click();
    await teacher.locator('[name="room"]').fill('7b');
    await teacher.locator('[name="games"]').fill('2');
    await teacher.locator('.settings > summary').click();
    await setRounds(teacher, 1);
    await action(teacher, 'open-room').click();
    const link = await shownLink(teacher);
    const token = await teacher.evaluate(
      () => Object.values(JSON.parse(localStorage['feldzug.rooms.v1']))[0].token,
    );
    const [projector] = await Promise.all([
      teacher.waitForEvent('popup'),
      action(teacher, 'projector').click(),
    ]);
    await expect(projector.locator('.qr')).toBeVisible();
    for (const page of [teacher, projector])
      expect(page.url() + (await page.content())).not.toContain(token);

    const phones = [];
    async function arrive(name) {
      const phone = await open(PHONE);
      await phone.goto(link);
      await phone.locator('[name="name"]').fill(name);
      await action(phone, 'join').click();
      await expect(phone.locator('[data-own="waiting"]')).toBeVisible();
      phones.push(phone);
    }
    for (const name of ['Anna', 'Anna', '=Ben', 'Cem']) await arrive(name);
    await expect(phones[1].locator('[data-own]')).toContainText('You are Anna 2.');
    await action(teacher, 'start-round').click();
    for (const phone of phones) await expect(phone.locator('.game')).toBeVisible();
    const first = [...phones];
    await arrive('Dora');
    const sides = await Promise.all(first.map(async (phone) => (await stored(phone)).seats[0]));
    const [lefts, rights] = ['left', 'right'].map((side) =>
      first.filter((_, at) => sides[at] === side),
    );
    for (const phone of lefts) await playTurn(phone, 'W@e1');
    await expect(projector.locator('.small-board .art')).toHaveCount(2);
    for (const page of [teacher, projector, phones[4]]) await expectUsable(page);

    await server.kill();
    await server.start(server.port);
    for (const phone of rights) await playTurn(phone, 'F@f1');
    for (const phone of first)
      await expect(phone.locator('.room [aria-current]')).toBeVisible({ timeout: 40_000 });
    await action(rights[0], 'leave').click();
    await rights[0].getByRole('dialog').locator('.primary').click();
    await expect(teacher.locator('.room-standings')).toContainText('has left');

    // A phone that is elsewhere is fetched too.
    await lefts[0].goto('./#/tutorial');
    await action(teacher, 'start-round').click();
    const playing = phones.filter((phone) => phone !== rights[0]);
    for (const phone of playing) await expect(phone).toHaveURL(/#\/game\//);
    const [one, other] = playing.filter((phone) => phone.url() === lefts[0].url());
    await Promise.all([playToEnd(one), playToEnd(other)]);
    await expect(action(teacher, 'decide')).toHaveCount(1);
    await action(teacher, 'decide').click();
    await teacher.getByRole('button', { name: 'Nobody scores' }).click();
    await expect(
      playing.find((phone) => ![one, other].includes(phone)).locator('.ending'),
    ).toHaveText(/host has decided/);

    await expect(projector.locator('.podium [data-rank="1"]')).toBeVisible();
    await expectUsable(projector);
    const [file] = await Promise.all([
      teacher.waitForEvent('download'),
      action(teacher, 'save-standings').click(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\ufeffRank,Name,Points.*,'=Ben,/s);
    await action(teacher, 'delete').click();
    await teacher.getByRole('dialog').locator('.primary').click();
    await expect(rights[0].locator('.problem')).toContainText('does not exist');
  } finally {
    await server.remove();
  }
});

test('a bye plays the computer, and the host moves a seat to another phone', async ({
  newcomer,
}) => {
  const [host, spare] = [await newcomer(), await newcomer(PHONE)];
  await host.goto('./#/room');
  await host.locator('[name="room"]').fill('Club');
  await action(host, 'open-room').click();
  const [link, phones] = [await shownLink(host), []];
  for (const name of ['Ada', 'Ben', 'Cy']) {
    phones.push(await newcomer(PHONE));
    await phones.at(-1).goto(link);
    await phones.at(-1).locator('[name="name"]').fill(name);
    await action(phones.at(-1), 'join').click();
    await expect(host.locator('.room-standings')).toContainText(name);
  }
  const [ada, ben, cy] = phones;
  await action(host, 'start-round').click();
  await action(ada, 'meanwhile').click();
  await inPhase(ada, 'editing');
  const practice = ada.url();
  await expect(ben.locator('.clocks small')).toHaveText('Time for the first turn');
  await spare.goto(link);
  await action(spare, 'claim').click();
  await spare.getByRole('button', { name: 'Ben' }).click();
  await expect(spare.locator('[data-claim="1"]')).toBeVisible();
  await action(host, 'grant').click();
  await expect(spare).toHaveURL(cy.url());
  await resign(spare);
  await expect(cy.locator('.ending')).toHaveText('Ben resigned');
  await action(host, 'start-round').click();
  await expect(ada).not.toHaveURL(practice);
  expect((await stored(ada)).room).toBe(link.split('/').at(-1));
});
