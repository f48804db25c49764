import { svg } from '../dom.js';

const PATHS = {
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
  arrow: 'M4 12h15M13 6l6 6-6 6',
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: PATHS[name] }));
}
