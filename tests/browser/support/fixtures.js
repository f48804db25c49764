import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.js';
import { Site } from './site.js';

export { expect };

const AXE = readFileSync(
  new URL('../../../node_modules/axe-core/axe.min.js', import.meta.url),
  'utf8',
);

/** Collects script errors and breaches of the content security policy. */
export function watchFaults(context, faults = []) {
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on(
    'console',
    (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
  );
  return faults;
}

/** Runs in the page. The site draws a game's seed, and nothing else, as 64 bits. */
export function fixSeed() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    array instanceof BigUint64Array ? array.fill(1n) : random(array);
}

/**
 * Each test has its own server or site, and fails on a script error or a breach of the content
 * security policy.
 */
export const test = base.extend({
  serverFlags: [[], { option: true }],
  host: async ({ serverFlags }, use, { project }) => {
    const host = await (project.name === 'site' ? new Site() : new Server(serverFlags)).start();
    await use(host);
    await host.remove();
  },
  baseURL: ({ host }, use) => use(host.url),
  /** A test of the site gets a server only if it asks for one. */
  server: async ({ host }, use) => {
    const server = host instanceof Server ? host : await new Server().start();
    await use(server);
    if (server !== host) await server.remove();
  },
  context: async ({ context }, use) => {
    const faults = watchFaults(context);
    await context.addInitScript(fixSeed);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Once a screen is drawn, Axe finds nothing, and the page does not scroll sideways. */
export async function expectUsable(page) {
  await page.locator('h1').first().waitFor({ state: 'attached' });
  if (await page.evaluate(() => !window.axe))
    await (await page.context().newCDPSession(page)).send('Runtime.evaluate', { expression: AXE });
  const violations = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  });
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
