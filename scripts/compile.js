// Compiles the page's scripts and styles for the static site. The results are all ASCII, so they
// read the same in whichever encoding a web space declares.
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** @import { BuildOptions, Plugin } from 'esbuild' */

/** @typedef {Record<string, unknown>} Constants The values of what built.d.ts declares. */

/** The manual and support.js name these too. A test fails if the page uses anything newer. */
export const OLDEST = { chrome: '111', firefox: '121', safari: '16.4' };

/** Where `feldzug-bind` writes the WebAssembly module and the JavaScript that calls it. */
export const BINDINGS = new URL('../target/wasm/bindings/', import.meta.url);

/** The files that only a server's page uses. */
const LIVE_FILES = /page.web.(js|css).(base.texts.)?(parts.live|screens.(join|room))[./\\]/;

/** @type {Plugin} */
const withoutLive = {
  name: 'without-live',
  setup(build) {
    build.onLoad({ filter: LIVE_FILES }, () => ({ contents: '', loader: 'empty' }));
  },
};

/**
 * @param {string} file
 * @param {BuildOptions} options
 */
function bundle(file, options) {
  return build({
    entryPoints: { feldzug: file },
    bundle: true,
    minify: true,
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    plugins: [withoutLive],
    ...options,
    metafile: true,
    write: false,
  });
}

/**
 * @param {Constants} constants
 * @returns {BuildOptions}
 */
function scriptOptions(constants) {
  const values = Object.entries({ ...constants, 'process.env.NODE_ENV': 'production' });
  return {
    // The files that `withoutLive` empties export nothing.
    logOverride: { 'import-is-undefined': 'silent' },
    alias: { core: fileURLToPath(new URL('core.mjs', BINDINGS)) },
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
  };
}

/**
 * Makes a script ASCII. esbuild does that itself, except in regular expressions.
 * @param {string} code
 */
export const escaped = (code) =>
  code.replace(/[^\n -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * A file and all that it imports, as one script.
 * @param {string} file
 * @param {Constants} constants
 */
export async function script(file, constants = {}) {
  const { outputFiles } = await bundle(file, scriptOptions(constants));
  return escaped(outputFiles[0].text);
}

/**
 * The same as modules with hashes in their names: the `main` one, those that are `imported` with
 * it, and the `lazy` ones, which only an `import()` loads.
 * @param {string} file
 * @param {Constants} constants
 */
export async function splitScript(file, constants) {
  const { outputFiles, metafile } = await bundle(file, {
    ...scriptOptions(constants),
    format: 'esm',
    splitting: true,
    outdir: '.',
    entryNames: '[name]-[hash]',
  });
  const files = outputFiles.map(({ path, text }) => ({
    name: basename(path),
    content: escaped(text),
  }));
  const [main] = files.filter(({ name }) => metafile.outputs[name].entryPoint === file);
  // esbuild lists the indirect imports too.
  const importedNames = metafile.outputs[main.name].imports
    .filter(({ kind }) => kind === 'import-statement')
    .map(({ path }) => path);
  const others = files.filter((other) => other !== main);
  return {
    main,
    imported: others.filter(({ name }) => importedNames.includes(name)),
    lazy: others.filter(({ name }) => !importedNames.includes(name)),
  };
}

/**
 * A style sheet and all that it imports, as one.
 * @param {string} file
 */
export async function styles(file) {
  const { outputFiles } = await bundle(file, { loader: { '.svg': 'dataurl' } });
  return outputFiles[0].text;
}

/**
 * The paths of all files that a script imports. This works before the bindings have been built.
 * @param {string} file
 */
export async function inputsOf(file) {
  const { metafile } = await bundle(file, { ...scriptOptions({}), alias: {}, external: ['core'] });
  return Object.keys(metafile.inputs);
}
