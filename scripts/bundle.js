// Makes the static site and the single file from the page and the compiled WebAssembly module.
// Run it through scripts/site.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import zopfli from '@gfx/zopfli';
import { Resvg } from '@resvg/resvg-js';
import { BINDINGS, escaped, script, splitScript, styles } from './compile.js';
import { browserNotices } from './licences/products.js';

/** @typedef {string | Uint8Array} Content */
/** @typedef {{name: string, content: Content}} SiteFile */

const PAGE = 'crates/page/web';
const HOST = 'crates/wasm/web';
const SITE = 'target/site';
const SINGLE_FILE = 'target/feldzug.html';
const PAPER = '#f8f0de';

/**
 * A chat may escape a link's `#`, which makes it a path that does not exist. Many web spaces then
 * show this file, and it sends the player on.
 */
const NOT_FOUND = `<!doctype html><meta charset="utf-8"><title>Feldzug</title>
<p>There is no such page. <span lang="de">Diese Seite gibt es nicht.</span></p>
<script>
if (/\\/(index\\.html)?%23(\\/|%2F)/i.test(location.pathname))
  location.replace(location.href.replace('%23', '#'));
</script>`;

const address = process.argv[2];
const logo = readFileSync(`${PAGE}/favicon.svg`, 'utf8');
// Zopfli writes ordinary gzip, a twentieth smaller than Node does. More rounds gain little.
const packedModule = Buffer.from(
  await zopfli.gzipAsync(readFileSync(new URL('core_bg.wasm', BINDINGS)), { numiterations: 2 }),
);
const css = await styles(`${PAGE}/css/all.css`);
const support = escaped(readFileSync(`${PAGE}/js/support.js`, 'utf8'));
const workerCode = await script(`${HOST}/worker.js`);
const notices = await browserNotices();

/** @type {(content: Content, encoding: 'hex' | 'base64') => string} */
const hash = (content, encoding) => createHash('sha256').update(content).digest(encoding);

/**
 * With its hash in its name, a file of one version is never taken for that of another.
 * @type {(name: string, content: Content) => SiteFile}
 */
function hashedFile(name, content) {
  return { name: name.replace('.', `-${hash(content, 'hex').slice(0, 10)}.`), content };
}

/**
 * The logo keeps to the middle, since a home screen may cut the corners off.
 * @param {number} size
 */
function iconFile(size) {
  const framed = logo.replace('viewBox="0 0 64 64"', 'viewBox="-18 -17 100 100"');
  const picture = new Resvg(framed, { background: PAPER, fitTo: { mode: 'width', value: size } });
  return { ...hashedFile(`icon-${size}.png`, picture.render().asPng()), size };
}

/** @param {{name: string, size: number}[]} icons */
function manifest(icons) {
  return JSON.stringify({
    name: 'Feldzug',
    start_url: './',
    display: 'standalone',
    background_color: PAPER,
    theme_color: '#cfe9f2',
    icons: icons.map(({ name, size }) => ({
      src: name,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  });
}

/**
 * The served page's index.html, with these lines in place of its own links and scripts.
 * @param {object} page
 * @param {string[]} page.head
 * @param {string[]} page.body
 * @param {string} page.scriptSources What the content security policy allows as scripts.
 * @param {string} page.styleSources What it allows as styles.
 */
function html({ head, body, scriptSources, styleSources }) {
  const policy = [
    "default-src 'self'",
    `script-src ${scriptSources} 'wasm-unsafe-eval'`,
    "worker-src 'self' blob:",
    `style-src ${styleSources}`,
    "img-src 'self' data:",
    "base-uri 'none'",
  ].join('; ');
  const policyTag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const addressAttribute = address
    ? ` data-address="${new URL(address).href.replaceAll('&', '&amp;')}"`
    : '';
  // The replacements are functions, since `$` has a meaning in a replacement string.
  return readFileSync(`${PAGE}/index.html`, 'utf8')
    .replace(/^ *<(link|script|!--).*\n/gm, '')
    .replace('<html', () => `<html data-static${addressAttribute}`)
    .replace('</head>', () => [policyTag, ...head, '</head>'].join('\n'))
    .replace('</body>', () => [...body, '</body>'].join('\n'));
}

/**
 * How the service worker knows a file that has its hash in its name.
 * @param {SiteFile} file
 */
function precached({ name, content }) {
  // Some web spaces compress pictures anew, which changes their bytes.
  const isPicture = /\.(png|svg)$/.test(name);
  const integrity = isPicture ? undefined : `sha256-${hash(content, 'base64')}`;
  return { url: name, revision: null, integrity };
}

/** @param {SiteFile} file */
const preloadTag = ({ name }) => `<link rel="modulepreload" href="${name}">`;

/** @returns {Promise<SiteFile[]>} */
async function siteFiles() {
  // With the ending `.gz`, some web spaces would have the browser unpack it, and others not.
  const module = hashedFile('core.bin', packedModule);
  const worker = hashedFile('worker.js', workerCode);
  // These are files of their own, since a web space's security policy may forbid inline code.
  const sheet = hashedFile('feldzug.css', css);
  const check = hashedFile('support.js', support);
  const favicon = hashedFile('icon.svg', logo);
  const smallIcon = iconFile(192);
  const icons = [smallIcon, iconFile(512)];
  const { main, imported, lazy } = await splitScript(`${HOST}/main.js`, {
    MODULE_URL: module.name,
    WORKER_URL: worker.name,
    WORKER_CODE: workerCode,
  });

  const index = html({
    head: [
      `<link rel="stylesheet" href="${sheet.name}">`,
      `<script defer src="${check.name}"></script>`,
      `<script type="module" src="${main.name}"></script>`,
      ...imported.map(preloadTag),
      `<link rel="preload" href="${module.name}" as="fetch" fetchpriority="low">`,
      `<link rel="icon" href="${favicon.name}" type="image/svg+xml">`,
      '<link rel="manifest" href="manifest.json">',
      `<link rel="apple-touch-icon" href="${smallIcon.name}">`,
    ],
    body: ['<template id="other-screens">', ...lazy.map(preloadTag), '</template>'],
    scriptSources: "'self'",
    styleSources: "'self'",
  });

  const hashed = [module, worker, sheet, check, favicon, ...icons, main, ...imported, ...lazy];
  const named = [
    { name: 'manifest.json', content: manifest(icons) },
    { name: 'index.html', content: index },
    // Like every text of the site it is ASCII, since a host may declare any charset.
    { name: 'licences.txt', content: notices.site.replaceAll('©', '(c)') },
  ];
  const serviceWorker = await script(`${HOST}/service-worker.js`, {
    SITE_FILES: [
      ...hashed.map(precached),
      ...named.map(({ name, content }) => ({ url: name, revision: hash(content, 'hex') })),
    ],
    SITE_SCRIPT: main.name,
    MODULE_URL: module.name,
  });
  return [
    ...hashed,
    ...named,
    { name: 'service-worker.js', content: serviceWorker },
    { name: '404.html', content: NOT_FOUND },
  ];
}

/**
 * How a content security policy allows an inline script or style sheet.
 * @param {string} inline
 */
const sourceOf = (inline) => `'sha256-${hash(inline, 'base64')}'`;

/**
 * Text as HTML that is all ASCII.
 * @param {string} text
 */
const asHtml = (text) => text.replace(/[<&]|[^\n -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

async function singleFile() {
  const main = await script(`${HOST}/main.js`, {
    MODULE_URL: null,
    WORKER_URL: null,
    WORKER_CODE: workerCode,
  });
  return html({
    head: [
      `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(logo)}">`,
      `<style>${css}</style>`,
    ],
    body: [
      `<template id="licences">${asHtml(notices.singleFile)}</template>`,
      `<script>${support}</script>`,
      `<script id="module" type="application/gzip">${packedModule.toString('base64')}</script>`,
      `<script>${main}</script>`,
    ],
    scriptSources: `${sourceOf(support)} ${sourceOf(main)}`,
    styleSources: sourceOf(css),
  });
}

const files = await siteFiles();
rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
for (const { name, content } of files) writeFileSync(join(SITE, name), content);
writeFileSync(SINGLE_FILE, await singleFile());
