// Files that go out of the page, and into it.
import { readFileSync } from 'node:fs';
import { action } from './hands.js';

export const restored = (page) => page.locator('[data-notice="restored"]');

export const chooseFile = (page, content) =>
  page
    .locator('[type="file"]')
    .setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Presses the button on the present screen, and gives the file's text. */
export async function backUp(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    action(page, 'backup').press('Enter'),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
