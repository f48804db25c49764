import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from './server.js';

export { expect };

/** Collects script errors and breaches of the content security policy. */
export function watchFaults(context, faults = []) {
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  return faults;
}

/** Each test has its own server, and fails on a script error or a breach of the content security policy. */
export const test = base.extend({
  serverFlags: [[], { option: true }],
  server: async ({ serverFlags }, use) => {
    const server = await new Server(serverFlags).start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults = watchFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Axe finds nothing, and the page does not scroll sideways. */
export async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
