// The ways in which a person works the page. Each can press a button, place, move and convert.

import { expect } from '@playwright/test';

export const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
export const recruit = (page, element) => page.locator(`[data-recruit="${element}"]`);
export const action = (page, name) => page.locator(`[data-action="${name}"]`);

function pointing(page, press) {
  const both = async (first, second) => {
    await press(first);
    await press(second);
  };
  return {
    press,
    place: (element, name) => both(recruit(page, element), cell(page, name)),
    move: (from, to) => both(cell(page, from), cell(page, to)),
    convert: (name) => both(cell(page, name), action(page, 'convert')),
  };
}

export const mouse = (page) => pointing(page, (target) => target.click());

/**
 * Taps a button's two ends in turn, because two quick taps on one spot are a double tap, which acts
 * once.
 */
export function taps(page) {
  let taps = 0;
  return pointing(page, async (target) => {
    await target.waitFor();
    const { width, height } = await target.boundingBox();
    await target.tap({ position: { x: width * (taps++ % 2 ? 0.2 : 0.8), y: height / 2 } });
  });
}

export const mouseDrags = (page) => ({
  ...mouse(page),
  place: (element, name) => recruit(page, element).dragTo(cell(page, name), { steps: 4 }),
  move: (from, to) => cell(page, from).dragTo(cell(page, to), { steps: 4 }),
});

export async function fingerDrag(page, from, to) {
  const [start, end] = [await from.boundingBox(), await to.boundingBox()];
  const at = (share) => ({
    x: (start.x + start.width / 2) * (1 - share) + (end.x + end.width / 2) * share,
    y: (start.y + start.height / 2) * (1 - share) + (end.y + end.height / 2) * share,
  });
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(0)] });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at(share)] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export function keyboard(page) {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    await expect(target.first()).toBeVisible();
    const hasFocus = () => target.evaluateAll((all) => all.includes(document.activeElement));
    for (let presses = 0; !(await hasFocus()); presses++) {
      expect(presses, 'Tab reaches the target').toBeLessThan(80);
      await type('Tab');
    }
  };
  const goTo = async (name) => {
    await tabTo(page.locator('[data-cell]'));
    const here = await page.evaluate(() => document.activeElement.dataset.cell);
    for (const [index, back, forth] of [
      [0, 'ArrowLeft', 'ArrowRight'],
      [1, 'ArrowUp', 'ArrowDown'],
    ]) {
      const distance = name.charCodeAt(index) - here.charCodeAt(index);
      await type(...Array(Math.abs(distance)).fill(distance < 0 ? back : forth));
    }
  };
  const at = async (name, ...keys) => {
    await goTo(name);
    await type(...keys);
  };
  return {
    press: (target) => tabTo(target).then(() => type('Enter')),
    place: (element, name) => at(name, element.toLowerCase()),
    move: (from, to) => at(from, 'Enter').then(() => at(to, 'Enter')),
    convert: (name) => at(name, 'c', 'c'),
  };
}

/** A control that a phone has in the menu. This opens the menu if need be. */
export async function option(page, name) {
  await action(page, 'menu').waitFor();
  if (!(await action(page, name).isVisible())) await action(page, 'menu').press('Enter');
  return action(page, name);
}

/** On a screen with a board. */
export const switchLanguage = async (page) => (await option(page, 'language')).press('Enter');

/** The coach's visible words. */
export const advice = (page) => page.locator('[data-advice]');

/** In the settings' panel. */
export async function setRounds(page, rounds) {
  await page.locator('[name="rounds"]').fill(String(rounds));
  await page.keyboard.press('Tab');
}

/** On the screen of a challenge. */
export async function threadField(page) {
  const field = page.locator('[name="thread"]');
  await page.locator('.thread').waitFor();
  if (!(await field.isVisible())) await page.locator('.thread summary').click();
  return field;
}
