// Compiles the page's scripts and styles for the oldest browsers that the static site runs in.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { transform } from 'lightningcss';
import { BINDINGS } from './core.js';

/** The manual and support.js name these too. A test fails if the site uses anything newer. */
export const OLDEST = { chrome: '111', firefox: '121', safari: '16.4' };

/**
 * What only a server's page uses.
 * @type {import('esbuild').Plugin}
 */
const withoutLive = {
  name: 'without-live',
  setup: (build) =>
    build.onLoad(
      { filter: /page.web.(js|css).(base.texts.)?(parts.live|screens.(join|room))[./\\]/ },
      () => ({
        contents: '',
        loader: 'empty',
      }),
    ),
};

/** @type {(entry: string, options: import('esbuild').BuildOptions) => Promise<string>} */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    plugins: [withoutLive],
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/**
 * It is all ASCII, and so the same in whichever encoding a web space declares.
 * @type {(entry: string, constants?: Record<string, unknown>) => Promise<string>}
 */
export function script(entry, constants = {}) {
  const values = Object.entries({ ...constants, 'process.env.NODE_ENV': 'production' });
  return bundle(entry, {
    // That is how the modules for a server are left out.
    logOverride: { 'import-is-undefined': 'silent' },
    target: Object.entries(OLDEST).map((pair) => pair.join('')),
    alias: { core: fileURLToPath(new URL('core.mjs', BINDINGS)) },
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
  }).then(escaped);
}

/**
 * esbuild leaves regular expressions as they are.
 * @param {string} code
 */
export const escaped = (code) =>
  code.replace(/[^\n -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Likewise.
 * @param {string} entry
 */
export async function styles(entry) {
  const versions = Object.entries(OLDEST).map(([name, version]) => {
    const [major = 0, minor = 0] = version.split('.').map(Number);
    return [name, (major << 16) | (minor << 8)];
  });
  const code = Buffer.from(await bundle(entry, { loader: { '.svg': 'dataurl' } }));
  const compiled = transform({
    filename: entry,
    code,
    minify: true,
    targets: Object.fromEntries(versions),
  }).code;
  return compiled
    .toString()
    .replace(/[^\n -~]/gu, (sign) => `\\${sign.codePointAt(0)?.toString(16)} `);
}
