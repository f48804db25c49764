import { svg } from '../dom.js';

/** @import { Side, UnitElement } from '../types.js' */
/** @import { Drawing } from './sprite.js' */

/**
 * Drawings laid over each other, in a side's colour and facing its enemy.
 * @param {Drawing[]} layers
 * @param {Side} [side]
 */
export function art(layers, side) {
  const uses = layers.map((name) => svg('use', { href: `#art-${name}` }));
  const facing = svg('g', { transform: side === 'right' && 'matrix(-1 0 0 1 64 0)' }, uses);
  return svg('svg', { class: 'art', viewBox: '0 0 64 64', 'aria-hidden': true, 'data-side': side }, facing);
}

/** @type {(element: UnitElement, side: Side) => SVGSVGElement} */
export const unitArt = (element, side) => art(['stand', element, `shield-${side}`], side);

export const logo = () => art(['logo']);
