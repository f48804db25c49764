// The licence notices of each thing that we ship.
import { cratesOf } from './crates.js';
import { notices } from './notices.js';
import { packagesOf } from './packages.js';
import { FELDZUG, IN_PROGRAM, IN_WEBASSEMBLY } from './unlisted.js';

/** The program's notices are committed, since its build needs only Rust. */
export const PROGRAM_NOTICES = 'crates/page/web/licences.txt';

/** The targets of the programs in release.yml. */
const RELEASED = {
  'x86_64-unknown-linux-gnu': 'Linux',
  'aarch64-apple-darwin': 'macOS',
  'x86_64-pc-windows-msvc': 'Windows',
};

const HOST = 'crates/wasm/web';

/** @param {string} product */
const introduction = (product) =>
  `These are the licences of ${product} and of the software in it. Each text follows the list of ` +
  'those that use it, with their copyright holders and the places of their source code.';

export const programNotices = () =>
  notices(introduction('the Feldzug program'), [
    FELDZUG,
    ...cratesOf('feldzug', RELEASED),
    ...IN_PROGRAM,
  ]);

/** The single file has no service worker. */
export async function browserNotices() {
  const crates = cratesOf('feldzug-wasm', { 'wasm32-unknown-unknown': 'WebAssembly' });
  const rust = [FELDZUG, ...crates, ...IN_WEBASSEMBLY];
  const scripts = [`${HOST}/main.js`, `${HOST}/worker.js`];
  const inSite = await packagesOf([...scripts, `${HOST}/service-worker.js`]);
  const inSingleFile = await packagesOf(scripts);
  return {
    site: notices(introduction("Feldzug's static site"), [...rust, ...inSite]),
    singleFile: notices(introduction("Feldzug's single file"), [...rust, ...inSingleFile]),
  };
}
