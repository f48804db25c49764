// Files that go out of the page, and into it.
import { readFileSync } from 'node:fs';
import { action } from './hands.js';

export const restored = (page) => page.locator('[data-notice="restored"]');

export const chooseFile = (page, content) =>
  page
    .locator('[type="file"]')
    .setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Opens the part of "Your games" that has the backup, the download and the import. */
export const unfoldFiles = (page) =>
  page.locator('.files').evaluate((files) => files.setAttribute('open', ''));

/** Presses the button on the present screen, and gives the file's text. */
export async function backUp(page) {
  await action(page, 'backup').waitFor({ state: 'attached' });
  if (!(await action(page, 'backup').isVisible())) await unfoldFiles(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    action(page, 'backup').press('Enter'),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
