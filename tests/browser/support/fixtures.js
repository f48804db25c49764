import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.js';
import { Site } from './site.js';

export { expect };

/** Collects script errors and breaches of the content security policy. */
export function watchFaults(context, faults = []) {
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  return faults;
}

/** Runs in the page. The site draws a game's seed, and nothing else, as 64 bits. */
function fixSeed() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof BigUint64Array ? array.fill(1n) : random(array));
}

/** Each test has its own server or site, and fails on a script error or a breach of the content security policy. */
export const test = base.extend({
  serverFlags: [[], { option: true }],
  server: async ({ serverFlags }, use) => {
    const server = await new Server(serverFlags).start();
    await use(server);
    await server.remove();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    site.stop();
  },
  baseURL: ({ server, site }, use, { project }) => use(project.name === 'site' ? site.url : server.url),
  /** Asks the server, also while the page is the site's. */
  request: async ({ playwright, server }, use) => {
    const request = await playwright.request.newContext({ baseURL: server.url });
    await use(request);
    await request.dispose();
  },
  context: async ({ context }, use) => {
    const faults = watchFaults(context);
    await context.addInitScript(fixSeed);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Axe finds nothing, and the page does not scroll sideways. */
export async function expectUsable(page) {
  // The page has no frames, so axe needs no second tab to gather their results in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
