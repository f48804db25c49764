// Makes the static site and the single file from the page and the compiled core. Run it through
// scripts/site.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { escaped, script, styles } from './compile.js';
import { BINDINGS } from './core.js';

const [address = ''] = process.argv.slice(2);
const [PAGE, HOST, OUT] = ['crates/page/web', 'crates/wasm/web', 'target'];
const PAPER = '#f8f0de';

/**
 * Many web spaces show this file for an unknown path, as which a link arrives whose `#` a chat has
 * escaped.
 */
const NOT_FOUND = `<!doctype html><meta charset="utf-8"><title>Feldzug</title>
<p>There is no such page. <span lang="de">Diese Seite gibt es nicht.</span></p>
<script>if (/\\/(index\\.html)?%23(\\/|%2F)/i.test(location.pathname)) location.replace(location.href.replace('%23', '#'));</script>`;

/** @typedef {string | Uint8Array} Content */

/** @type {(content: Content, encoding: 'hex' | 'base64') => string} */
const hash = (content, encoding) => createHash('sha256').update(content).digest(encoding);

const logo = readFileSync(`${PAGE}/favicon.svg`, 'utf8');

/**
 * The logo keeps to the middle, since a home screen may cut the corners off.
 * @param {number} size
 */
function icon(size) {
  const framed = logo.replace('viewBox="0 0 64 64"', 'viewBox="-18 -17 100 100"');
  return new Resvg(framed, { background: PAPER, fitTo: { mode: 'width', value: size } })
    .render()
    .asPng();
}

/** @type {(...parts: Buffer[]) => Buffer} */
const xz = (...parts) =>
  execFileSync('xz', ['--check=crc32', '--lzma2=preset=9e,dict=2MiB,pb=0'], {
    input: Buffer.concat(parts),
  });

// The code is packed here, since xz makes it a quarter smaller than gzip does, and many web spaces
// do not pack it at all. Both parts are one stream, which is cut a little after the first, so that
// the rest can refer back to that.
const first = readFileSync(new URL('first.wasm', BINDINGS));
const packed = xz(first, readFileSync(new URL('rest.wasm', BINDINGS)));
const [FIRST_LENGTH, cut] = [first.length, xz(first).length + 1000];
const parts = [packed.subarray(0, cut), packed.subarray(cut)];
const css = await styles(`${PAGE}/css/all.css`);
const support = escaped(readFileSync(`${PAGE}/js/support.js`, 'utf8'));
const WORKER_CODE = await script(`${HOST}/worker.js`);

/**
 * How a security policy names what stands in the page.
 * @param {string} inline
 */
const allowed = (inline) => `'sha256-${hash(inline, 'base64')}'`;

/**
 * The served page's index.html, with other files in place of its own, and where its scripts and
 * styles may come from.
 * @type {(parts: {head: string, body: string, scripts: string, sheets: string}) => string}
 */
function page({ head, body, scripts, sheets }) {
  const policy = `default-src 'self'; script-src ${scripts} 'wasm-unsafe-eval'; worker-src 'self' blob:; style-src ${sheets}; img-src 'self' data:; base-uri 'none'`;
  return readFileSync(`${PAGE}/index.html`, 'utf8')
    .replace(/^ *<(link|script|!--).*\n/gm, '')
    .replace(
      '<html',
      () =>
        `<html data-static${address && ` data-address="${new URL(address).href.replaceAll('&', '&amp;')}"`}`,
    )
    .replace(
      '</head>',
      () => `<meta http-equiv="Content-Security-Policy" content="${policy}">\n${head}</head>`,
    )
    .replace('</body>', () => `${body}\n</body>`);
}

async function writeSite() {
  /** @type {Record<string, Content>} */
  const files = {};
  /**
   * With its hash in its name, a file of one version is never taken for that of another.
   * @type {(name: string, content: Content) => string}
   */
  const add = (name, content) => {
    const hashed = name.replace('.', `-${hash(content, 'hex').slice(0, 10)}.`);
    files[hashed] = content;
    return hashed;
  };
  const PART_URLS = parts.map((part, index) => add(`core-${index + 1}.bin`, part));
  const WORKER_URL = add('worker.js', WORKER_CODE);
  const main = add(
    'feldzug.js',
    await script(`${HOST}/main.js`, { PART_URLS, FIRST_LENGTH, WORKER_URL, WORKER_CODE }),
  );
  // A web space's own security policy may forbid whatever stands in the page itself.
  const [sheet, check, favicon] = [
    add('feldzug.css', css),
    add('support.js', support),
    add('icon.svg', logo),
  ];
  const icons = [192, 512].map((size) => ({
    src: add(`icon-${size}.png`, icon(size)),
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: 'any maskable',
  }));
  const SITE_FILES = Object.entries(files).map(([url, content]) => ({
    url,
    revision: /** @type {string | null} */ (null),
    ...(/\.(png|svg)$/.test(url) ? {} : { integrity: `sha256-${hash(content, 'base64')}` }),
  }));

  const manifest = {
    name: 'Feldzug',
    start_url: './',
    display: 'standalone',
    background_color: PAPER,
    theme_color: '#cfe9f2',
    icons,
  };
  const head = `<link rel="stylesheet" href="${sheet}">
<link rel="icon" href="${favicon}" type="image/svg+xml">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="${icons[0]?.src}">
`;
  const code = `<script defer src="${check}"></script>\n<script defer src="${main}"></script>\n`;
  const named = {
    'manifest.json': JSON.stringify(manifest),
    'index.html': page({ head: code + head, body: '', scripts: "'self'", sheets: "'self'" }),
  };
  SITE_FILES.push(
    ...Object.entries(named).map(([url, content]) => ({ url, revision: hash(content, 'hex') })),
  );
  const worker = await script(`${HOST}/service-worker.js`, { SITE_FILES, SITE_SCRIPT: main });

  const folder = join(OUT, 'site');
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
  const main = await script(`${HOST}/main.js`, {
    PART_URLS: null,
    FIRST_LENGTH,
    WORKER_URL: null,
    WORKER_CODE,
  });
  const head = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(logo)}">\n<style>${css}</style>`;
  const embedded = parts.map(
    (part) => `<script type="application/x-xz">${part.toString('base64')}</script>`,
  );
  const body = [`<script>${support}</script>`, ...embedded, `<script>${main}</script>`].join('\n');
  const scripts = `${allowed(support)} ${allowed(main)}`;
  writeFileSync(join(OUT, 'feldzug.html'), page({ head, body, scripts, sheets: allowed(css) }));
}

await writeSite();
await writeSingleFile();
