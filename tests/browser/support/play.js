// Playing a game on the page.

import { expect, test } from '@playwright/test';
import { PATIENCE_MS } from './browser.js';
import { action, cell, mouse } from './hands.js';
import { askAs, command } from './server.js';
import { askCore, inStore } from './site.js';

export const unitOn = (page, name) => cell(page, name).locator('.unit');

export const inPhase = (page, phase) =>
  expect(page.locator(`[data-phase="${phase}"]`)).toBeVisible();

const classicTurn = (position) =>
  command('think', position, '--level', 'classic', '--ties', 'first').turn;

const isSite = (page) => page.evaluate(() => document.documentElement.hasAttribute('data-static'));

/** The game on the page, as its backend has stored it. */
export async function stored(page) {
  const id = page.url().match(/#\/game\/([^/?]+)/)[1];
  if (await isSite(page)) return askCore([await inStore(page, 'get', id)], 'game', { id });
  return page.evaluate(async (path) => (await fetch(path)).json(), `/api/games/${id}`);
}

/** Stores a new game, with `turns` already played by people, and gives its id. */
export async function storeGame(page, settings, turns = []) {
  const [entries, isServed] = [[], test.info().project.name === 'server'];
  const ask = (kind, fields) =>
    isServed ? askAs(page, kind, fields) : askCore(entries, kind, fields);
  let game = await ask('create', { opponent: 'classic', ...settings });
  for (const turn of turns)
    game = await ask('command', { id: game.id, turn: { round: game.board.round, turn } });
  if (isServed) return game.id;
  if (page.url() === 'about:blank') await page.goto('./');
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await inStore(page, 'put', entries[0]);
  return game.id;
}

/** Opens a new game with settings as `NewGame` has them. */
export async function openGame(page, settings = {}, turns = []) {
  await page.goto(`./#/game/${await storeGame(page, settings, turns)}`);
}

/** Deletes the first game of the list. That can then still be undone. */
export async function deleteLatest(page) {
  await page.goto('./#/games');
  await action(page, 'delete').first().click();
  await page.getByRole('dialog').locator('.primary').click();
}

/** Waits until the backend no longer has the game. */
export async function expectDeleted(page, id) {
  const isGone = async () =>
    (await isSite(page))
      ? !(await inStore(page, 'get', id))
      : (await page.request.get(`/api/games/${id}`)).status() === 404;
  await expect.poll(isGone).toBe(true);
}

/** Makes the steps of a turn in notation, and checks that each shows on the board. */
export async function makeSteps(page, turn, hands = mouse(page)) {
  for (const step of turn.split(',')) {
    const [first, second] = step.split(/[@=-]/);
    if (step.includes('@')) {
      await hands.place(first, second);
      await expect(unitOn(page, second)).toHaveAttribute('data-element', first);
    } else if (step.includes('=')) {
      await hands.convert(first);
      await expect(unitOn(page, first)).toHaveAttribute('data-element', second);
    } else {
      await hands.move(first, second);
      await expect(unitOn(page, first)).toHaveCount(0);
    }
  }
}

export async function playTurn(page, turn, hands = mouse(page)) {
  await inPhase(page, 'editing');
  await makeSteps(page, turn, hands);
  await hands.press(action(page, 'main'));
}

/** Runs in the page, where a playback cannot end between the look at the button and the click. */
export function skipPlaybacks() {
  const skip = () =>
    document
      .querySelector(
        ':is([data-phase="opponent"], [data-phase="campaign"], [data-phase="playing"]) [data-action="main"]',
      )
      ?.click();
  new MutationObserver(() => setTimeout(skip)).observe(document.body, {
    subtree: true,
    attributeFilter: ['data-phase'],
  });
  skip();
}

/**
 * Plays until the result shows, choosing turns as the classic opponent does. Returns the turns
 * made. Unless it is to `watch` them, it skips playbacks.
 */
export async function playToEnd(page, hands = mouse(page), { watch = false } = {}) {
  if (!watch) await page.evaluate(skipPlaybacks);
  const screen = page.locator('[data-phase]');
  const stage = () =>
    screen.evaluate(({ dataset }) => `${dataset.phase} ${dataset.round} ${dataset.toPlay}`);
  const made = [];
  for (let now = ''; ; ) {
    const last = now;
    const next = async () => {
      now = await stage();
      return now !== last && /^(editing|campaign-ready|hand-over|over) /.test(now);
    };
    await expect.poll(next, { intervals: [30], timeout: PATIENCE_MS }).toBe(true);
    if (now.startsWith('over')) return made;
    if (now.startsWith('editing')) {
      made.push(classicTurn((await stored(page)).position));
      await playTurn(page, made.at(-1), hands);
    } else {
      await hands.press(action(page, 'main'));
    }
  }
}

/** The same on the server, but with the page closed until the result. */
export async function playUnseen(page) {
  const [address, id] = [page.url(), page.url().split('/').at(-1)];
  await page.goto('about:blank');
  for (let game = {}; !game.result; game = await askAs(page, 'game', { id })) {
    if (!game.waitingFor?.includes(game.seats[0])) continue;
    await askAs(page, 'command', {
      id,
      turn: { round: game.board.round, turn: classicTurn(game.position) },
    });
  }
  await askAs(page, 'command', { id, seen: { round: 12 } });
  await page.goto(address);
  await inPhase(page, 'over');
}

/** Plays animations at the highest speed, and has each campaign wait for its button. */
export const hurry = (context) =>
  context.addInitScript(() => {
    const preferences = JSON.stringify({ speed: 'fast', autoStart: false });
    try {
      localStorage['feldzug.preferences.v1'] ??= preferences;
    } catch (error) {
      // This runs in every frame. A blank or sandboxed one, or an error page, has no storage.
      if (error.name !== 'SecurityError') throw error;
    }
  });
