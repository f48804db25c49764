import { defineConfig } from '@playwright/test';
import { launchOptions, PATIENCE_MS } from './tests/browser/support/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  // A test spends some of its time waiting.
  workers: '150%',
  forbidOnly: true,
  // These are only there to end a test that hangs; no test is about time.
  timeout: 240_000,
  expect: { timeout: PATIENCE_MS },
  reporter: 'list',
  // Both hosts answer through the same core, so a test runs on the site only if it is about what a
  // host does itself.
  projects: [
    { name: 'server', grepInvert: /@site/ },
    { name: 'site', grep: /@site|@both/ },
  ],
  use: {
    launchOptions,
    actionTimeout: PATIENCE_MS,
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
  },
});
