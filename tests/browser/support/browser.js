import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** The browser as players have it, if the system has one. */
export const wholeChromium = onPath('chromium', 'google-chrome');

/** The browser named by CHROMIUM, or the system's, or else Playwright's own. */
export const launchOptions = {
  // The headless shell has no windows of its own to draw, which saves a third of the time.
  executablePath: process.env.CHROMIUM || onPath('chromium-headless-shell') || wholeChromium,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};

/** Only there to end a wait that hangs; no test is about time. */
export const PATIENCE_MS = 20_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
