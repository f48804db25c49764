import { centreOf } from '../../base/dom.js';

/**
 * Puts a passing effect over the middle of an element.
 * @type {(props: HTMLElement, prop: HTMLElement, over: Element) => HTMLElement}
 */
export function addProp(props, prop, over) {
  const origin = props.getBoundingClientRect();
  const { x, y } = centreOf(over);
  // A base stands at the screen's edge.
  prop.style.setProperty('left', `clamp(1.3rem, ${x - origin.left}px, 100% - 1.3rem)`);
  prop.style.setProperty('top', `${y - origin.top}px`);
  props.append(prop);
  return prop;
}
