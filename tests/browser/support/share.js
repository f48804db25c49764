import { action } from './hands.js';

export const choose = (page, name, value) =>
  page.locator(`input[name="${name}"][value="${value}"]`).check();

/** Opens the Share dialog at one of its forms. */
export async function share(page, form = 'link') {
  await action(page, 'share').last().click();
  await action(page, 'share-more').click();
  await choose(page, 'form', form);
  return page.getByRole('dialog').last();
}
