// The drawings, each on a square of 64 and facing right. `currentColor` is the side's colour.
import { svg } from '../../base/dom.js';

/** @import { Side, UnitElement } from '../../base/types.js' */

const INK = '#272138';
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
  logo: `<path d="M8 6h48v26c0 14-10 23-24 29C18 55 8 46 8 32z" fill="#ffc53d" stroke-width="3"/><path d="M32 6h24v26c0 14-10 23-24 29z" fill="#8d5cf0" stroke-width="3"/>
    <path d="M23 15h22l-4 5 4 5H31v5h9v8h-9v10h-8z" fill="#fffaf0" stroke-width="3"/>`,
};

/** @typedef {keyof typeof DRAWINGS} Drawing */

/** Puts the drawings into the document, where `<use>` finds them. */
export function mountSprite() {
  const groups = Object.entries(DRAWINGS).map(
    ([name, shapes]) => `<g id="art-${name}" ${LINE}>${shapes}</g>`,
  );
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" class="unseen" aria-hidden="true"><defs>${groups.join('')}</defs></svg>`;
  document.body.append(new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement);
}

/**
 * Drawings laid over each other, in a side's colour and facing its enemy.
 * @param {Drawing[]} layers
 * @param {Side} [side]
 */
export function art(layers, side) {
  const uses = layers.map((name) => svg('use', { href: `#art-${name}` }));
  const facing = svg('g', { transform: side === 'right' && 'matrix(-1 0 0 1 64 0)' }, uses);
  return svg(
    'svg',
    { class: 'art', viewBox: '0 0 64 64', 'aria-hidden': true, 'data-side': side },
    facing,
  );
}

/** @type {(element: UnitElement, side: Side) => SVGSVGElement} */
export const unitArt = (element, side) => art(['stand', element, `shield-${side}`], side);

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
