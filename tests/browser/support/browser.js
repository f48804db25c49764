import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell has no windows of its own to draw, which saves a third of the time.
const onPath = ['chromium-headless-shell', 'chromium', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** The browser named by CHROMIUM, or the system's, or else Playwright's own. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};

/** Only there to end a wait that hangs; no test is about time. */
export const PATIENCE_MS = 20_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
