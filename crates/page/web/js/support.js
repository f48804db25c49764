// Tells a browser that cannot run the page so. This is no module, and keeps to what very old browsers understand.
/** @type {() => string[] | null} */
function feldzugLacks() {
  var isRecent =
    window.CSS &&
    CSS.supports &&
    CSS.supports('color', 'light-dark(#000, #fff)') &&
    typeof HTMLDialogElement === 'function' &&
    typeof structuredClone === 'function';
  if (!isRecent) {
    return [
      'This browser is too old for Feldzug. Please update it, or use another one.',
      'Dieser Browser ist zu alt für Feldzug. Bitte aktualisiere ihn oder nimm einen anderen.'
    ];
  }
  if (document.documentElement.hasAttribute('data-static') && typeof WebAssembly !== 'object') {
    return [
      'Feldzug needs WebAssembly, which is switched off in this browser. On an iPhone, Lockdown Mode does that.',
      'Feldzug braucht WebAssembly, das in diesem Browser abgeschaltet ist. Auf dem iPhone tut das der Blockierungsmodus.'
    ];
  }
  return null;
}

(feldzugLacks() || []).forEach(function (text, index) {
  var paragraph = document.body.appendChild(document.createElement('p'));
  paragraph.className = 'unsupported';
  paragraph.lang = index ? 'de' : 'en';
  paragraph.textContent = text;
});
