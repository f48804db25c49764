// Fetches the program's licence notices.
import { Refused } from '../backend.js';

const PATH = '/licences.txt';

export async function licences() {
  const response = await fetch(PATH).catch(() => null);
  if (!response?.ok) throw new Refused({ error: 'unreachable', message: PATH });
  return response.text();
}
