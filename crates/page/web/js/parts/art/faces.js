// The five opponents' faces, each on a square of 64 and facing right, like the units.
import { setAttributes } from '../../base/dom.js';
import { addDrawings, INK, layered } from './art.js';

/** @import { Level, Side } from '../../base/types.js' */
/** @typedef {'calm' | 'pleased' | 'put-out'} Mood */

/** @type {Record<Level, string>} */
const HEADS = {
  // A chick that still wears its eggshell.
  novice: `<path d="M11 40q-7 2-7 9 7 1 10-3" fill="#ffd84d"/><ellipse cx="33" cy="39" rx="23" ry="21" fill="#ffd84d"/>
    <path d="M12 47q21 12 42 0-5 12-21 12T12 47z" fill="#f2b01e" stroke="none"/>
    <path d="M12 28C11 13 20 4 31 4s21 8 22 21l-7-5-6 6-7-6-7 7-7-5z" fill="#fffaf0"/><circle cx="38" cy="12" r="2" fill="#e7dfd0" stroke="none"/>
    <path d="M32 41h9l-4.5 4z" fill="#ff8a38" stroke-width="1.4"/>`,
  // A clockwork robot.
  classic: `<path d="M33 18V9" fill="none"/><circle cx="33" cy="7" r="4.5" fill="#ff5f38"/><path d="M4 33h8v14H4zM54 33h7v14h-7z" fill="#8d93ad"/>
    <rect x="10" y="17" width="46" height="43" rx="9" fill="#c3cbd6"/><rect x="16" y="25" width="36" height="29" rx="6" fill="#bdf3ea" stroke-width="1.4"/>
    <path d="M17 21h.1M49 21h.1" stroke-width="2.6"/>`,
  // A fox.
  adept: `<path d="M11 31L9 4l20 14zM55 31l3-27-20 14z" fill="#f0812e"/><path d="M14 22l-1-10 8 6zM53 22l1-10-8 6z" fill="${INK}" stroke="none"/>
    <path d="M34 16c13 0 22 8 23 21l5 7C55 54 45 60 35 60S12 54 4 44l6-7c1-13 10-21 24-21z" fill="#f0812e"/>
    <path d="M8 45q15-5 28-2 11-3 23 2C53 53 44 58.8 35 58.8S15 53 8 45z" fill="#fffaf0" stroke="none"/><ellipse cx="36" cy="43" rx="3" ry="2" fill="${INK}" stroke="none"/>`,
  // An owl in a scholar's cap.
  expert: `<path d="M10 24q0-7 23-7t23 7v18q0 18-23 18T10 42z" fill="#a9744f"/><path d="M18 49q17-9 34 0-4 10-18 10T18 49z" fill="#ecd5b0" stroke="none"/>
    <circle cx="27" cy="35" r="9.5" fill="#fff3d6" stroke-width="1.6"/><circle cx="45" cy="35" r="9" fill="#fff3d6" stroke-width="1.6"/><path d="M33 40h6l-3 5z" fill="#ffc53d" stroke-width="1.4"/>
    <path d="M33 3l28 10-28 9-28-9z" fill="#4b3f75"/><path d="M33 12L8 17v10" fill="none" stroke="#ffc53d"/><circle cx="8" cy="29" r="2.6" fill="#ffc53d" stroke-width="1.4"/>`,
  // A crowned lion.
  master: `<path d="M32 11l9 3 9 0 4 8 7 6-1 10 2 9-7 6-4 8-10-1-9 3-9-3-10 1-4-8-7-6 2-9-1-10 7-6 4-8 9 0z" fill="#b8452b"/>
    <ellipse cx="35" cy="39" rx="19" ry="17.5" fill="#f7c873"/><path d="M33 41h6l-3 3.5z" fill="${INK}" stroke-width="1.4"/>
    <path d="M21 21L18 4l9 7 7-9 7 9 9-7-3 17z" fill="#ffd84d"/><circle cx="34" cy="15" r="2.4" fill="#3fb0f7" stroke-width="1.2"/>`,
};

/** @type {(x: number, glance: number) => string} */
const eye = (x, glance) =>
  `<ellipse cx="${x}" cy="35" rx="4.2" ry="4.8" fill="#fff" stroke-width="1.4"/><circle cx="${x + 1.2}" cy="${35 + glance}" r="2.2" fill="${INK}" stroke="none"/>`;

/** @type {Record<Mood, string>} */
const LOOKS = {
  calm: `${eye(28, 0.3)}${eye(44, 0.3)}<path d="M32 48.5q4 2 8 0" fill="none" stroke-width="1.8"/>`,
  pleased: `<path d="M23.5 37q4.5-7 9 0M39.5 37q4.5-7 9 0" fill="none" stroke-width="2.6"/>
    <path d="M29 46.5h14q-1 7-7 7t-7-7z" fill="#a52316" stroke-width="1.6"/><path d="M21 42h3M48 42h3" stroke="#ff7d8e" stroke-width="4"/>`,
  'put-out': `${eye(28, 1.5)}${eye(44, 1.5)}<path d="M22.5 31l9-3.5M49.5 31l-9-3.5" stroke-width="2.6"/>
    <path d="M31 52q5-6 10 0" fill="none"/><path d="M57 22q7 10 0 11t0-11z" fill="#7ccbea" stroke-width="1.4"/>`,
};

addDrawings({ ...HEADS, ...LOOKS });

/** @type {(level: Level, side: Side, mood?: Mood) => SVGSVGElement} */
export function face(level, side, mood = 'calm') {
  const el = layered([level, mood], side);
  setAttributes(el, { 'data-face': level, 'data-look': mood });
  return el;
}
