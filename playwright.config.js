import { defineConfig } from '@playwright/test';
import { launchOptions, PATIENCE_MS } from './tests/browser/support/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // These are only there to end a test that hangs; no test is about time.
  timeout: 240_000,
  expect: { timeout: PATIENCE_MS },
  reporter: 'list',
  // A test that is tagged with one backend is not run on the other. Those of layout and taps need only one.
  projects: [
    { name: 'server', grepInvert: /@site/ },
    { name: 'site', grepInvert: /@server/, testIgnore: /friends|onlooker|loading|(fit|screen|taps)\.spec/ },
  ],
  use: {
    launchOptions,
    actionTimeout: PATIENCE_MS,
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
  },
});
