// The drawings, each on a square of 64 and facing right. `currentColor` is the side's colour.
import { svg } from '../../base/dom.js';

/** @import { Side, UnitElement } from '../../base/types.js' */

export const INK = '#272138';
const LINE = `stroke="${INK}" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round"`;

/** @type {(x: number, y: number) => string} */
const eye = (x, y) =>
  `<ellipse cx="${x}" cy="${y}" rx="3.9" ry="4.6" fill="#fff" stroke-width="1.4"/><circle cx="${x + 1.3}" cy="${y + 0.3}" r="2.1" fill="${INK}" stroke="none"/>`;

const DRAWINGS = {
  W: `<path d="M26 4c10 3 10 10 17 18 5 5 8 10 8 16 0 11-9 16-19 16s-19-5-19-16c0-13 15-19 13-34z" fill="#3fb0f7"/>
    <path d="M15 42c6 7 24 9 34 1-2 7-9 10-17 10s-15-3-17-11z" fill="#1e86dc" stroke="none"/>
    <path d="M19 33c1-5 4-8 7-12" stroke="#dcf4ff" stroke-width="3" fill="none"/>
    ${eye(32, 34)}${eye(43, 34)}<path d="M34 42.5q3.5 3.5 7 0" fill="none" stroke-width="1.8"/>`,
  F: `<path d="M33 3c1 8 7 10 9 18 3-2 5-5 5-9 5 7 6 15 6 24 0 12-9 18-21 18s-21-6-21-17c0-8 4-12 3-21 4 2 7 5 8 9 0-9 4-17 11-22z" fill="#ff5f38"/>
    <path d="M35 19c3 7 13 11 13 21 0 8-6 12-14 12s-14-4-14-11c0-4 1-7 3-9l3 3c1-6 5-11 9-16z" fill="#ffc94d" stroke="none"/>
    ${eye(31, 37)}${eye(42, 37)}<path d="M26 30l8 3.5M47 30l-7 3.5" stroke-width="2.6"/>
    <path d="M33 45h8q-1 4-4 4t-4-4z" fill="${INK}" stroke-width="1.2"/>`,
  P: `<path d="M31 21C20 23 10 17 8 7c12-2 22 3 23 14z" fill="#9be15d"/><path d="M32 21C32 9 43 2 56 4c-1 12-11 19-24 17z" fill="#9be15d"/>
    <path d="M31 21L18 13M32 21l14-10" stroke-width="1.4"/>
    <path d="M22 22h20q9 0 9 10v13q0 9-10 9H23q-10 0-10-9V32q0-10 9-10z" fill="#43b957"/>
    <path d="M14 45q18 7 36 0 0 8-9 8H23q-9 0-9-8z" fill="#2a9347" stroke="none"/>
    ${eye(32, 35)}${eye(43, 35)}<path d="M28 29.5h7M40 29.5h7M34 44q4 2 7-1" fill="none" stroke-width="1.8"/>`,
  stand: `<ellipse cx="32" cy="54" rx="26" ry="8" fill="currentColor"/>`,
  'shield-left': `<circle cx="15" cy="45" r="9.5" fill="currentColor"/><circle cx="15" cy="45" r="3.2" fill="#fff" stroke-width="1.6"/>`,
  'shield-right': `<path d="M15 32l11 13-11 13L4 45z" fill="currentColor"/><path d="M15 40.5l3.8 4.5-3.8 4.5-3.8-4.5z" fill="#fff" stroke-width="1.4"/>`,
  tower: `<path d="M32 20V3" fill="none"/><path d="M32 4h17l-5 5 5 5H32z" fill="currentColor"/>
    <path d="M16 32h32l2 29H14z" fill="#e7dfd0"/><path d="M11 19h9v5h7v-5h10v5h7v-5h9v15H11z" fill="#f7f1e4"/>
    <path d="M25 61V50a7 7 0 0 1 14 0v11z" fill="currentColor"/><path d="M19 41h5M40 39h5M43 52h3" stroke-width="1.4" opacity=".5"/>`,
  ruin: `<path d="M15 36l7-8 5 9 7-4 5 9 9-5 2 24H14z" fill="#cfc5b4"/><path d="M24 61l2-11 6-4 7 6 1 9z" fill="${INK}"/>
    <path d="M27 37l-4 7 3 3M5 61l2-6h6l1 6zM51 61l2-5 6 1 1 4z" fill="#cfc5b4"/><path d="M42 38l6-20" fill="none"/><path d="M48 18l11 7-6 1 1 6-9-4z" fill="currentColor"/>`,
  burst: `<path d="M32 3l6 17 16-9-7 16 15 6-17 5 8 16-16-8-6 16-5-17-16 8 8-15-16-7 17-5-7-15 15 8z" fill="#fff3b8"/>`,
  douse: `<path d="M17 22a7 7 0 0 1 5-11 9 9 0 0 1 17-3 7 7 0 0 1 9 10 5 5 0 0 1-3 8H21a5 5 0 0 1-4-4z" fill="#f4f6fb"/>
    <path d="M3 60c0-16 8-28 23-28 9 0 14 5 14 10-6-3-12 0-11 6 1 7 14 5 19-2 2 6 7 8 13 7v7z" fill="#3fb0f7"/>
    <path d="M10 51c2-7 6-12 13-13" stroke="#dcf4ff" stroke-width="3" fill="none"/><path d="M48 31q5 7 0 8t0-8zM57 38q4 6 0 7t0-7z" fill="#3fb0f7" stroke-width="1.6"/>`,
  burn: `<path d="M8 60C0 48 8 42 7 30c5 3 8 7 9 12C14 28 24 20 24 4c9 7 13 15 12 25 4-3 6-8 6-13 7 8 9 15 7 25 4-2 6-5 7-9 5 10 6 20 0 28z" fill="#ff5f38"/>
    <path d="M18 59c-3-7 1-11 3-15l4 5c0-8 2-13 5-18 2 7 7 10 7 18l6-7c3 6 4 12 1 17z" fill="#ffc94d" stroke="none"/>
    <path d="M47 11c1-6 7-9 13-8-1 6-6 10-13 8zM13 21C7 21 3 16 3 10c6 0 10 5 10 11z" fill="#4a3b33" stroke-width="1.6"/>`,
  drink: `<path d="M3 50c13 0 12-24 28-24 10 0 14 8 15 20" fill="none" stroke-width="9"/><path d="M3 50c13 0 12-24 28-24 10 0 14 8 15 20" fill="none" stroke="#43b957" stroke-width="5"/>
    <path d="M16 34C8 34 3 29 3 21c8 0 13 5 13 13z" fill="#9be15d"/><path d="M46 43q11 15 0 18t0-18zM58 34q6 8 0 10t0-10z" fill="#3fb0f7"/>
    <path d="M27 8a5 5 0 0 1 10 0 5 5 0 0 1 3 9 5 5 0 0 1-8 6 5 5 0 0 1-8-6 5 5 0 0 1 3-9z" fill="#ff9fd0"/><circle cx="32" cy="14.5" r="3" fill="#ffc94d" stroke-width="1.4"/>`,
  cup: `<path d="M17 12H6c0 13 5 19 14 20M47 12h11c0 13-5 19-14 20" fill="none" stroke-width="3"/><path d="M28 38h8v13h-8z" fill="#e9a400"/>
    <path d="M16 5h32v17c0 11-7 18-16 18s-16-7-16-18z" fill="#ffd84d"/><path d="M18 50h28v10H18z" fill="currentColor"/>
    <path d="M32 11l3 6 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z" fill="#fffaf0" stroke-width="1.4"/>`,
  rain: `<path d="M14 32a9 9 0 0 1 2-18 14 14 0 0 1 27-2 10 10 0 1 1 6 20z" fill="#8d93ad"/><path d="M19 39l-4 9M32 39l-6 17M45 39l-4 9M50 51l-3 7" stroke="#7ccbea" stroke-width="3"/>`,
  scales: `<path d="M32 8v48M10 15h44M10 15L3 36M10 15l7 21M54 15l-7 21M54 15l7 21" fill="none"/><path d="M20 60q12-11 24 0z" fill="#e7dfd0"/><circle cx="32" cy="15" r="4" fill="#e7dfd0"/>
    <path d="M1 36h18a9 8 0 0 1-18 0z" fill="#ffc53d"/><path d="M45 36h18a9 8 0 0 1-18 0z" fill="#8d5cf0"/>`,
  ladder: `<path d="M20 16h26M18 29h27M16 42h28M14 54h29" stroke-width="7"/><path d="M20 16h26M18 29h27M16 42h28M14 54h29" stroke="#ecd5b0" stroke-width="3"/>
    <path d="M21 6l-8 54M47 6l-4 54" stroke-width="8"/><path d="M21 6l-8 54M47 6l-4 54" stroke="#c98a4b" stroke-width="4"/>`,
  logo: `<path d="M8 6h48v26c0 14-10 23-24 29C18 55 8 46 8 32z" fill="#ffc53d" stroke-width="3"/><path d="M32 6h24v26c0 14-10 23-24 29z" fill="#8d5cf0" stroke-width="3"/>
    <path d="M23 15h22l-4 5 4 5H31v5h9v8h-9v10h-8z" fill="#fffaf0" stroke-width="3"/>`,
};

/** @typedef {keyof typeof DRAWINGS} Drawing */

/**
 * Puts drawings into the document, where `<use>` finds them.
 * @param {Record<string, string>} drawings
 */
export function addDrawings(drawings) {
  const groups = Object.entries(drawings).map(
    ([name, shapes]) => `<g id="art-${name}" ${LINE}>${shapes}</g>`,
  );
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" class="unseen" aria-hidden="true"><defs>${groups.join('')}</defs></svg>`;
  document.body.prepend(new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement);
}

export const mountSprite = () => addDrawings(DRAWINGS);

/**
 * Drawings laid over each other, in a side's colour and facing its enemy.
 * @param {string[]} layers
 * @param {Side} [side]
 */
export function layered(layers, side) {
  const uses = layers.map((name) => svg('use', { href: `#art-${name}` }));
  const facing = svg('g', { transform: side === 'right' && 'matrix(-1 0 0 1 64 0)' }, uses);
  return svg(
    'svg',
    { class: 'art', viewBox: '0 0 64 64', 'aria-hidden': true, 'data-side': side },
    facing,
  );
}

/** @type {(layers: Drawing[], side?: Side) => SVGSVGElement} */
export const art = layered;

/** @type {(element: UnitElement, side: Side) => SVGSVGElement} */
export const unitArt = (element, side) => art(['stand', element, `shield-${side}`], side);

/** What each element does to the one that it beats. Each is a drawing and a sound. */
export const DEEDS = /** @type {const} */ ({ W: 'douse', F: 'burn', P: 'drink' });

export const logo = () => art(['logo']);

const ICONS = {
  help: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.2 9.5c0-3.5 5.6-3.5 5.6 0 0 2-2.8 2-2.8 4M12 17v.1',
  sound: 'M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12',
  mute: 'M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
  moon: 'M10 3.5A8.8 8.8 0 1 0 20.5 14 7.6 7.6 0 0 1 10 3.5',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h10a5.2 5.2 0 0 1 0 10.5h-4',
  replay: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 14M11 9.5l4 2.5-4 2.5z',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  convert: 'M4 10a8.2 8.2 0 0 1 15.5-1.5M20 4v5h-5M20 14a8.2 8.2 0 0 1-15.5 1.5M4 20v-5h5',
  rewind: 'M12 6l-8 6 8 6zM21 6l-9 6 9 6z',
  trace: 'M3 17C5 6 15 4 20 13M21 7l-1 6-6-1M3 21v.1M20 18v.1',
  beats: 'M9 6l6 6-6 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  arrow: 'M4 12h15M13 6l6 6-6 6',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true },
    svg('path', { d: ICONS[name] }),
  );
}
