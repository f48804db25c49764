import { setAttributes } from '../../base/dom.js';

/**
 * Files may be dropped or pasted anywhere on the screen, and so may text.
 * @type {(zone: HTMLElement, take: (data: DataTransfer) => void, signal: AbortSignal) => void}
 */
export function catchTransfers(zone, take, signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const arrive = (event, data) => {
    setAttributes(zone, { 'data-dropping': false });
    const isTyping = event.target instanceof HTMLTextAreaElement && !data?.files.length;
    if (!data || isTyping || document.querySelector('dialog')) return;
    event.preventDefault();
    take(data);
  };
  /** @param {DragEvent} event */
  const hover = (event) => {
    event.preventDefault();
    setAttributes(zone, { 'data-dropping': true });
  };
  addEventListener('dragover', hover, { signal });
  addEventListener('dragleave', () => setAttributes(zone, { 'data-dropping': false }), { signal });
  addEventListener('drop', (event) => arrive(event, event.dataTransfer), { signal });
  document.addEventListener('paste', (event) => arrive(event, event.clipboardData), { signal });
}
