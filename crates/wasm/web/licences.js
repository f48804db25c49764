// The licence notices: the single file holds them, and the site has them as a file.
import { Refused } from '../../page/web/js/base/backend.js';

const FILE = 'licences.txt';

export async function licences() {
  const held = document.getElementById('licences');
  if (held instanceof HTMLTemplateElement) return held.content.textContent ?? '';
  const response = await fetch(FILE).catch(() => null);
  if (!response?.ok) throw new Refused({ error: 'not_loaded', message: FILE });
  return response.text();
}
