// Makes the static site and the single file from the page and the compiled core. Run it through scripts/site.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { build } from 'esbuild';

const [bindings = '', out = '', address = ''] = process.argv.slice(2);
const [PAGE, HOST] = ['crates/page/web', 'crates/wasm/web'];
const PAPER = '#f8f0de';

/** Many web spaces show this file for an unknown path, as which a link arrives whose `#` a chat has escaped. */
const NOT_FOUND = `<!doctype html><meta charset="utf-8"><title>Feldzug</title>
<p>There is no such page. <span lang="de">Diese Seite gibt es nicht.</span></p>
<script>if (location.pathname.includes('%23')) location.replace(location.href.replace('%23', '#'));</script>`;

/** @typedef {string | Uint8Array} Content */

/** @type {(content: Content, encoding: 'hex' | 'base64') => string} */
const hash = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/** @type {(entry: string, constants?: Record<string, unknown>) => Promise<string>} */
async function bundle(entry, constants = {}) {
  const values = Object.entries({ ...constants, 'process.env.NODE_ENV': 'production' });
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: 'utf8',
    alias: { core: join(bindings, 'core.js') },
    loader: { '.svg': 'dataurl' },
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
    logOverride: { 'empty-import-meta': 'silent' },
  });
  return outputFiles[0]?.text ?? '';
}

const logo = readFileSync(`${PAGE}/favicon.svg`, 'utf8');

/** The logo keeps to the middle, since a home screen may cut the corners off. @param {number} size */
function icon(size) {
  const framed = logo.replace('viewBox="0 0 64 64"', 'viewBox="-18 -17 100 100"');
  return new Resvg(framed, { background: PAPER, fitTo: { mode: 'width', value: size } }).render().asPng();
}

const core = readFileSync(join(bindings, 'core_bg.wasm'));
const styles = await bundle(`${PAGE}/css/all.css`);
const support = readFileSync(`${PAGE}/js/support.js`, 'utf8');
const WORKER_CODE = await bundle(`${HOST}/worker.js`);

/**
 * The served page's index.html, with other files in place of its own.
 * @type {(parts: {head: string, body: string, inline?: string}) => string}
 */
function page({ head, body, inline }) {
  const allowed = [support, inline ?? support].map((script) => `'sha256-${hash(script, 'base64')}'`).join(' ');
  const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${allowed}; worker-src 'self' blob:; style-src 'sha256-${hash(styles, 'base64')}'; img-src 'self' data:; base-uri 'none'`;
  return readFileSync(`${PAGE}/index.html`, 'utf8')
    .replace(/^ *<(link|script|!--).*\n/gm, '')
    .replace(
      '<html',
      () => `<html data-static${address && ` data-address="${new URL(address).href.replaceAll('&', '&amp;')}"`}`,
    )
    .replace(
      '</head>',
      () => `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(logo)}">
${head}<style>${styles}</style></head>`,
    )
    .replace('</body>', () => `<script>${support}</script>\n${body}\n</body>`);
}

async function writeSite() {
  /** @type {Record<string, Content>} */
  const files = {};
  /** With its hash in its name, a file of one version is never taken for that of another. @type {(name: string, content: Content) => string} */
  const add = (name, content) => {
    const hashed = name.replace('.', `-${hash(content, 'hex').slice(0, 10)}.`);
    files[hashed] = content;
    return hashed;
  };
  const CORE_URL = add('core.wasm', core);
  const script = add('feldzug.js', await bundle(`${HOST}/main.js`, { CORE_URL, WORKER_CODE }));
  const icons = [192, 512].map((size) => ({
    src: add(`icon-${size}.png`, icon(size)),
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  }));
  const SITE_FILES = Object.entries(files).map(([url, content]) => ({
    url,
    revision: /** @type {string | null} */ (null),
    ...(url.endsWith('.png') ? {} : { integrity: `sha256-${hash(content, 'base64')}` }),
  }));

  const manifest = {
    name: 'Feldzug',
    start_url: './',
    display: 'standalone',
    background_color: PAPER,
    theme_color: '#cfe9f2',
    icons,
  };
  const head = `<link rel="preload" href="${CORE_URL}" as="fetch" crossorigin>
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="${icons[0]?.src}">
`;
  const named = {
    'manifest.json': JSON.stringify(manifest),
    'index.html': page({ head, body: `<script src="${script}"></script>` }),
  };
  SITE_FILES.push(...Object.entries(named).map(([url, content]) => ({ url, revision: hash(content, 'hex') })));
  const worker = await bundle(`${HOST}/service-worker.js`, { SITE_FILES, SITE_SCRIPT: script });

  const folder = join(out, 'site');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries({
    ...files,
    ...named,
    'service-worker.js': worker,
    '404.html': NOT_FOUND,
  }))
    writeFileSync(join(folder, name), content);
}

async function writeSingleFile() {
  const inline = await bundle(`${HOST}/main.js`, { CORE_URL: null, WORKER_CODE });
  const packed = `<script id="core" type="application/gzip">${gzipSync(core, { level: 9 }).toString('base64')}</script>`;
  writeFileSync(join(out, 'feldzug.html'), page({ head: '', body: `${packed}\n<script>${inline}</script>`, inline }));
}

await writeSite();
await writeSingleFile();
